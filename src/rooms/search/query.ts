import type { MazeEvent } from '../../maze/events';
import type { MazeWorld } from '../../maze/world';
import type { Spelling } from './push-bound';

/** A move that has just been played. The search uses one such object again and again. */
export interface Played {
  world: MazeWorld;
  /** 0 for a switch of shields. */
  direction: number;
  /** The cell that the shield stepped towards, and the entity that was there. */
  cell: number;
  target: number;
  /** Empty unless the ban asks for events. */
  events: MazeEvent[];
}

/** Moves that a search must do without. */
export interface Ban {
  forbids(move: Played): boolean;
  needsEvents?: boolean;
  /** Cells that a shield may not simply walk through, because the ban wants to see it step there. */
  stops?: readonly number[];
}

export interface Query {
  /**
   * `moves` finds the true minimum, within the move limit. `acts` finds the fewest pushes and other steps
   * that change something, and does not count walking: it is several times quicker, and as exact about
   * whether there is a way at all. It heeds the move limit only in a room whose masks make that a puzzle.
   */
  fewest: 'moves' | 'acts';
  /** The most work to spend. A unit is one move tried. */
  work: number;
  /** Look only for ways that cost less than this. */
  below?: number;
  ban?: Ban;
  /** Make this stand on its cells, instead of winning. */
  spelling?: Spelling;
}

export interface Answer {
  /** `none` is a proof. `unknown` means that the work ran out. */
  result: 'found' | 'none' | 'unknown';
  /** '' unless found. */
  moves: string;
  /** Their cost, counted as the query asked. */
  cost: number;
  /** The least that was left to do in any position met, in pushes. */
  closest: number;
}
