import type { Cue } from './choreography';

/** What shows cues. `isHurried` asks for the result with no sound or sparks. */
export interface Performer {
  begin(cue: Cue, isHurried: boolean): void;
  pose(cue: Cue, progress: number): void;
  finish(cue: Cue, isHurried: boolean): void;
}

/** How much faster the animation runs for each move that is waiting behind it. */
const HASTE_PER_WAITING_MOVE = 0.7;
/** Moves further behind than this are not animated at all. */
const MOST_WAITING = 80;

/** Plays the cues of one move after another. The rules are always ahead of it, so it never holds up input. */
export class Playback {
  private readonly moves: Cue[][] = [];
  private running: Cue[] = [];
  private nextCue = 0;
  private time = 0;

  constructor(private readonly performer: Performer) {}

  get isPlaying(): boolean {
    return this.moves.length > 0;
  }

  /** True when nothing is left to show but the end of what is moving now. */
  get isNearlyDone(): boolean {
    return this.moves.length === 0 || (this.moves.length === 1 && this.nextCue === this.moves[0].length);
  }

  add(cues: Cue[]): void {
    if (cues.length > 0) this.moves.push(cues);
    while (this.moves.length > MOST_WAITING) this.playCurrent(Infinity);
  }

  advance(elapsedMs: number): void {
    let left = elapsedMs * (1 + Math.max(0, this.moves.length - 1) * HASTE_PER_WAITING_MOVE);
    while (this.isPlaying && left > 0) left = this.playCurrent(left);
  }

  /** Goes straight to the end of everything. */
  skip(): void {
    while (this.isPlaying) this.playCurrent(Infinity);
  }

  /** Plays the first move for up to `budget`, and returns the time that it did not need. */
  private playCurrent(budget: number): number {
    const cues = this.moves[0];
    const isHurried = budget === Infinity;
    const until = this.time + budget;
    // Cues end and begin in order of time, even within one frame, since each changes the board for the next.
    for (; this.nextCue < cues.length && cues[this.nextCue].start <= until; this.nextCue++) {
      const cue = cues[this.nextCue];
      this.finishUpTo(cue.start, isHurried);
      this.performer.begin(cue, isHurried);
      this.running.push(cue);
    }
    this.finishUpTo(until, isHurried);
    for (const cue of this.running) this.performer.pose(cue, (until - cue.start) / cue.duration);
    if (this.running.length > 0 || this.nextCue < cues.length) {
      this.time = until;
      return 0;
    }
    this.moves.shift();
    this.nextCue = 0;
    this.time = 0;
    return until - cues.reduce((end, cue) => Math.max(end, cue.start + cue.duration), 0);
  }

  private finishUpTo(time: number, isHurried: boolean): void {
    this.running = this.running.filter((cue) => {
      if (cue.start + cue.duration > time) return true;
      this.performer.finish(cue, isHurried);
      return false;
    });
  }
}
