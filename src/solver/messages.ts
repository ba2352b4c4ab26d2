import type { Maze } from '../maze/maze';
import type { SolveProgress, SolveResult } from './solve';

/** What the page sends to the solver's worker. */
export interface SolveRequest {
  maze: Maze;
  after?: string;
  seconds: number;
}

export type SolveReply = { progress: SolveProgress } | { result: SolveResult };
