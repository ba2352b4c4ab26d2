import type { Maze } from '../maze/maze';
import type { Attempt } from './plans/pool';
import type { Weights } from './plans/weights';

/** What a worker or a thread is started with. The fields are as in `SolveOptions`. */
export interface SolveRequest {
  maze: Maze;
  after?: string;
  seconds: number;
  memoryMegabytes?: number;
  seed?: number;
  weights?: Partial<Weights>;
}

/** What the threads tell one another. A draft wins once the move limit is lifted. */
export type News =
  { attempt: Attempt } | { draft: string } | { solution: string } | { positions: number; aimsMet: number };

/** One end of a line between the first thread and another. */
export interface Link {
  post(news: News): void;
  /** The oldest news that has not been taken. It never waits. */
  take(): News | undefined;
  /** Ends the thread at the far end. */
  stop?(): void;
}

/** Worker threads or Web Workers. Those that `spawn` starts are to run `solving` with their end as `parent`. */
export type Threads = { cores: number; spawn(request: SolveRequest): Link } | { parent: Link };
