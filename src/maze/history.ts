import type { MazeEvent } from './events';
import { mark, restoreState, saveState, undoTo } from './journal';
import type { Move } from './moves';
import { play, withEvents } from './play';
import type { MazeWorld } from './world';

/** Stands in a log where the player restarted, so that a restart is undone like any move. */
const RESTART = 'R';

export interface Bookmark {
  /** Every accepted move and restart, those that can be redone included. */
  log: string;
  /** How much of the log has been played. */
  cursor: number;
}

/** The attempt that `cursor` stands in: where it starts in the log, and its moves to the next restart. */
export function attemptAt({ log, cursor }: Bookmark): { start: number; line: string } {
  const start = cursor === 0 ? 0 : log.lastIndexOf(RESTART, cursor - 1) + 1;
  const end = log.indexOf(RESTART, cursor);
  return { start, line: log.slice(start, end < 0 ? undefined : end) };
}

/** A game with unlimited undo. The world always equals a fresh one with `moves` played on it. */
export class History implements Bookmark {
  log = '';
  cursor = 0;
  /** Lines that were left by playing on from an earlier point, oldest first, each at its end. */
  abandoned: Bookmark[] = [];
  /** The moves that the world has played, and the journal's mark before each. */
  private played = '';
  private marks: number[] = [];
  /** The world at the end of the last line that was wound back, so that seeking forward is a copy and an undo. */
  private furthest: { played: string; marks: number[]; memory: Int32Array; journal: Int32Array } | null =
    null;

  /** `world` must be at its start. */
  constructor(readonly world: MazeWorld) {}

  /** The moves since the last restart. */
  get moves(): string {
    return this.played;
  }

  /** `moves`, and those after them that can be redone. */
  get line(): string {
    return attemptAt(this).line;
  }

  /** How many restarts came before this attempt. */
  get attempt(): number {
    return this.log.slice(0, this.cursor).split(RESTART).length - 1;
  }

  get canRedo(): boolean {
    return this.cursor < this.log.length;
  }

  /** Plays a move and returns its events. A refused one is not recorded. */
  play(move: Move): MazeEvent[] {
    return withEvents(this.world, () => {
      if (this.advance(move)) this.record(move);
    });
  }

  undo(): boolean {
    if (this.cursor === 0) return false;
    this.goTo({ log: this.log, cursor: this.cursor - 1 });
    return true;
  }

  /** Returns the events of the move, or null if it redid a restart or there was nothing to redo. */
  redo(): MazeEvent[] | null {
    const next = this.log[this.cursor];
    if (next === RESTART) this.restart();
    return next === undefined || next === RESTART ? null : this.play(next as Move);
  }

  restart(): void {
    if (this.played === '' && this.log[this.cursor] !== RESTART) return;
    this.record(RESTART);
    this.goTo(this);
  }

  /** Goes to the position after `count` moves of `line`. */
  seek(count: number): void {
    const { start, line } = attemptAt(this);
    this.goTo({ log: this.log, cursor: start + Math.max(0, Math.min(count, line.length)) });
  }

  /** Takes up a stored or abandoned line. A move that its maze refuses ends it there. */
  goTo({ log, cursor }: Bookmark): void {
    const { start } = attemptAt({ log, cursor });
    const wanted = log.slice(start, cursor);
    this.windForward(wanted);
    let shared = 0;
    while (shared < wanted.length && wanted[shared] === this.played[shared]) shared++;
    if (shared < this.marks.length) undoTo(this.world, this.marks[shared]);
    this.marks.length = shared;
    this.played = wanted.slice(0, shared);
    while (shared < wanted.length && this.advance(wanted[shared] as Move)) shared++;
    this.cursor = start + shared;
    this.log = shared < wanted.length ? log.slice(0, this.cursor) : log;
  }

  /** Swaps the present line for an abandoned one. */
  resume(line: Bookmark): void {
    this.abandoned = this.abandoned.filter((other) => other !== line);
    this.abandon();
    this.goTo(line);
  }

  /** The events of the last move, found by playing it again. */
  lastEvents(): MazeEvent[] {
    if (this.played === '') return [];
    this.undo();
    return this.redo()!;
  }

  private windForward(wanted: string): void {
    const { world, played, furthest } = this;
    if (furthest && wanted.length > played.length && furthest.played.startsWith(wanted)) {
      restoreState(world, furthest.memory);
      // The journal never shrinks, so it has room for what it once held.
      world.journal.set(furthest.journal);
      world.journalLength = furthest.journal.length;
      this.played = furthest.played;
      this.marks = furthest.marks.slice();
    } else if (wanted.length < played.length && !furthest?.played.startsWith(played)) {
      this.furthest = {
        played,
        marks: this.marks.slice(),
        memory: saveState(world),
        journal: world.journal.slice(0, mark(world)),
      };
    }
  }

  private advance(move: Move): boolean {
    const before = mark(this.world);
    if (!play(this.world, move)) return false;
    this.marks.push(before);
    this.played += move;
    return true;
  }

  private record(entry: string): void {
    if (this.log[this.cursor] !== entry) {
      if (this.canRedo) this.abandon();
      this.log = this.log.slice(0, this.cursor) + entry;
    }
    this.cursor++;
  }

  private abandon(): void {
    const log = this.log.endsWith(RESTART) ? this.log.slice(0, -1) : this.log;
    if (log === '' || this.abandoned.some((line) => line.log.startsWith(log))) return;
    this.abandoned = [
      ...this.abandoned.filter((line) => !log.startsWith(line.log)),
      { log, cursor: log.length },
    ];
  }
}
