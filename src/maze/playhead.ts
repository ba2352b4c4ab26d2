import type { MazeEvent } from './events';
import { mark, restoreState, saveState, undoTo } from './journal';
import type { Move } from './moves';
import { play, withEvents } from './play';
import type { MazeWorld } from './world';

/** Takes a world to the position after any move list, by way of the moves that it shares with the last. */
export class Playhead {
  /** The moves that the world has played, and the journal's mark before each. */
  private played = '';
  private marks: number[] = [];
  /** The world at the end of the last line that was wound back, so that seeking forward is a copy and an undo. */
  private furthest: { played: string; marks: number[]; memory: Int32Array; journal: Int32Array } | null =
    null;

  /** `world` must be at its start. */
  constructor(readonly world: MazeWorld) {}

  /** The world always equals a fresh one with these played on it. */
  get moves(): string {
    return this.played;
  }

  /** Plays a move and returns its events. A refused one is not added to `moves`. */
  play(move: Move): MazeEvent[] {
    return withEvents(this.world, () => this.advance(move));
  }

  /** A move that the maze refuses ends the list there. */
  goTo(wanted: string): void {
    this.windForward(wanted);
    let shared = 0;
    while (shared < wanted.length && wanted[shared] === this.played[shared]) shared++;
    if (shared < this.marks.length) undoTo(this.world, this.marks[shared]);
    this.marks.length = shared;
    this.played = wanted.slice(0, shared);
    while (shared < wanted.length && this.advance(wanted[shared] as Move)) shared++;
  }

  /** Calls `look` at the position before the last move, then plays that move again. */
  beforeLastMove(look: () => void): void {
    const { played } = this;
    this.goTo(played.slice(0, -1));
    look();
    this.goTo(played);
  }

  /** The events of the last move, found by playing it again. */
  lastEvents(): MazeEvent[] {
    const { played } = this;
    this.goTo(played.slice(0, -1));
    return played === '' ? [] : this.play(played.at(-1) as Move);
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
}
