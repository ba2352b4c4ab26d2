import type { Maze } from '../../maze/maze';

/** With a known solution, the searches for a way on and for a rewind together keep within two seconds. */
export const WAY_SECONDS = 1.2;
export const REWIND_SECONDS = 0.3;
/** Without one, the whole maze has to be solved. */
export const UNGUIDED_SECONDS = 15;

export interface Rewind {
  /** How many of the player's moves to keep. */
  keep: number;
  /** False if no win is known from anywhere, and this is only the last position that is not proved lost. */
  isWinnable: boolean;
}

/** What is out of reach in a lost position, and where it is. */
export interface Spoiled {
  kind: 'letter' | 'mask' | 'exit';
  glyph: string;
  cell: number;
}

export interface NoWay {
  verdict: 'lost' | 'unknown';
  rewind: Rewind | null;
  spoiled?: Spoiled | null;
  /** The move, counted from 1, that is proved to have lost the maze. `glyph` is what it first moved, or '', and `cell` where that is now. */
  fatal?: { move: number; glyph: string; cell: number };
}

/** `moves` win from the player's position. They have been replayed. */
export type Advice = { verdict: 'way'; moves: string } | NoWay;

export interface HintRequest {
  /** Sent with a worker's first request, together with the winning lines that are known besides the stored one. */
  setUp?: { maze: Maze; lines: string[] };
  /** `check` only asks whether the position is proved lost. */
  question: 'hint' | 'check';
  moves: string;
}

/** A `check` of a position that is not proved lost gets null. */
export type HintReply = Advice | null;
