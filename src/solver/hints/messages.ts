import type { Maze } from '../../maze/maze';

/** With a known solution, the searches for a way on, for a proof and for a rewind together keep within this. */
export const GUIDED_SECONDS = 2;
export const WAY_SECONDS = 0.3;
/** The searches for a way on and for a proof share this. Most proofs are quick, so the planner waits for their first part. */
export const SEARCH_SECONDS = 1.6;
export const FIRST_PROOF_SECONDS = 0.25;
/** The planner's part, by how that first part has gone. */
export const PLAN_SECONDS = { doomed: 0.1, open: 0.65, hopeful: 1 };
export const REWIND_SECONDS = 0.2;
/** For the proof that nobody asked for. */
export const CHECK_SECONDS = 0.7;
/** For a first look, and for a proof that is only a detail of the answer. */
export const GLANCE_SECONDS = 0.1;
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
  kind: 'letter' | 'word' | 'mask' | 'masks' | 'exit';
  glyph: string;
  cell: number;
}

/** A move, counted from 1. `glyph` is what it first moved, or '', and `cell` is where that is now, or else where it was. */
export interface Culprit {
  move: number;
  glyph: string;
  cell: number;
}

export interface NoWay {
  verdict: 'lost' | 'unknown';
  rewind: Rewind | null;
  spoiled?: Spoiled | null;
  /** The move that is proved to have lost the maze. */
  fatal?: Culprit;
  /** Without such a proof, the first move after the last position that is known to be winnable. */
  suspect?: Culprit;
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
