import type { SolveProgress, SolveResult } from './solve';

/** What the page sends to the solver's worker. */
export type { SolveRequest } from './threads';

export type SolveReply = { progress: SolveProgress } | { result: SolveResult };
