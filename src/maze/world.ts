import type { World } from 'bitecs';
import type { Components } from './components';
import type { MazeEvent } from './events';
import type { Maze } from './maze';
import type { RuleSet } from './rule-sets';

/** The entity in a floor cell. */
export const FLOOR = 0;
export const OFF_GRID = -1;

/** Indexes into `counters`. `SOLVED` is followed by one flag a word. */
export const STATUS = 0;
export const ACTIVE_SHIELD = 1;
export const MOVES_USED = 2;
export const MASKS_COLLECTED = 3;
export const MAP_QUARTERS = 4;
export const WALLS_HIDDEN = 5;
export const WORDS_SOLVED = 6;
export const SOLVED = 7;

/** Values of the `STATUS` counter. */
export const PLAYING = 0;
export const WON = 1;
export const LOST = 2;

export interface WordTarget {
  cells: number[];
  /** The character code wanted in each cell. */
  codes: number[];
  gates: number[];
}

export interface MazeState extends Components {
  readonly maze: Maze;
  readonly width: number;
  readonly height: number;
  readonly ruleSet: RuleSet;
  /** What to add to a cell to reach its neighbour, by direction. */
  readonly offsets: Int32Array;

  /** All that a move can change: the grid, the counters, then the journalled stores. Change it only by `write`. */
  readonly memory: Int32Array;
  /** The entity in each cell. A cell's number is also its address in `memory`. */
  readonly grid: Int32Array;
  readonly counters: Int32Array;
  readonly countersBase: number;
  /** Pairs of an address and the value that it held. */
  journal: Int32Array;
  journalLength: number;

  /** Cells waiting their turn, from `queueHead` up to `queueTail`. Empty between moves. */
  queue: Int32Array;
  queueHead: number;
  queueTail: number;
  /** Where to report what happens, or null to report nothing. */
  events: MazeEvent[] | null;

  /** The entity of each shield, by its number. `FLOOR` for one that the maze lacks. */
  readonly shields: Int32Array;
  teleports: readonly number[];
  gravitators: readonly number[];
  maskTotal: number;
  readonly words: readonly WordTarget[];
  /** True if a word wants a shield in one of its cells. */
  readonly hasMeetings: boolean;
}

export type MazeWorld = World<MazeState>;
