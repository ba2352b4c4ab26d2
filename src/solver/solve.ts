import type { Maze } from '../maze/maze';
import { createMazeWorld, playAll } from '../maze/play';
import { statusOf } from '../maze/status';
import type { MazeWorld } from '../maze/world';
import { Search } from './search';
import { WinGoal } from './win-goal';

export interface SolveOptions {
  /** Moves to play first. The solution holds only the moves that follow them. */
  after?: string;
  seconds: number;
  /** The most that the whole solver may use. */
  memoryMegabytes?: number;
  /** The clock, in milliseconds. */
  now?: () => number;
  /** Called a few times a second, and for each better solution. */
  onProgress?: (progress: SolveProgress) => void;
}

export interface SolveProgress {
  seconds: number;
  /** The positions looked at. */
  positions: number;
  /** The shortest solution so far, already replayed. */
  solution: string | null;
}

export interface SolveResult {
  result: 'solved' | 'impossible' | 'unknown';
  solution: string | null;
  /** True only when it is proved that no solution is shorter. */
  optimal: boolean;
  seconds: number;
}

export const PAGE_MEMORY_MEGABYTES = 512;
/** The share of the memory that the exact search's tables may fill. */
const TABLE_SHARE = 0.6;
const PROGRESS_SECONDS = 0.2;

function worldAfter(maze: Maze, moves: string): MazeWorld {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return world;
}

/** Searches for the shortest win. It never reads the maze's stored solution. */
export function solve(maze: Maze, options: SolveOptions): SolveResult {
  const { after = '', memoryMegabytes = PAGE_MEMORY_MEGABYTES, now = () => performance.now() } = options;
  const began = now();
  const elapsed = (): number => (now() - began) / 1000;
  const world = worldAfter(maze, after);
  const search = new Search(world, new WinGoal(world), {
    memoryBytes: memoryMegabytes * 2 ** 20 * TABLE_SHARE,
  });
  let reported = 0;
  while (search.advance(100) === 'searching' && elapsed() < options.seconds) {
    if (elapsed() < reported + PROGRESS_SECONDS) continue;
    reported = elapsed();
    options.onProgress?.({ seconds: reported, positions: search.positions, solution: null });
  }
  const solution = search.moves;
  if (solution !== null && statusOf(worldAfter(maze, after + solution)) !== 'won') {
    throw new Error('The solver found moves that do not win when they are replayed.');
  }
  const isProved = search.status === 'finished';
  const result = solution !== null ? 'solved' : isProved ? 'impossible' : 'unknown';
  return { result, solution, optimal: isProved && solution !== null, seconds: elapsed() };
}
