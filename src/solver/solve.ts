import type { Maze } from '../maze/maze';
import { winsFrom } from '../maze/trial';
import { exactSearch, greedySearch, planning, worldAfter } from './strategies';
import { WinGoal } from './win-goal';

export interface SolveOptions {
  /** Moves to play first. The solution holds only the moves that follow them. */
  after?: string;
  seconds: number;
  /** The most that the whole solver may use. */
  memoryMegabytes?: number;
  /** Stops at the first solution, without shortening it. */
  takesFirst?: boolean;
  /** The clock, in milliseconds. */
  now?: () => number;
  /** Called a few times a second, and for each better solution. */
  onProgress?: (progress: SolveProgress) => void;
}

export interface SolveProgress {
  seconds: number;
  /** The positions looked at. */
  positions: number;
  /** The most masks (in `xor`) or words that one plan has reached without being plainly doomed. */
  aimsMet: number;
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
/** What the runtime and the planner may need. The rest goes to the tables of the other two searches. */
const RESERVED_MEGABYTES = 200;
const EXACT_SHARE = 0.65;
const GREEDY_SHARE = 0.1;
const PROGRESS_SECONDS = 0.2;
/** Most small mazes are done within this time, before the other strategies are even set up. */
const HEAD_START_SECONDS = 0.05;

class OutOfTime extends Error {}

/** Searches for the shortest win. It never reads the maze's stored solution. */
export function solve(maze: Maze, options: SolveOptions): SolveResult {
  const { after = '', memoryMegabytes = PAGE_MEMORY_MEGABYTES, now = () => performance.now() } = options;
  const began = now();
  const world = worldAfter(maze, after);
  let seconds = 0;
  let reported = 0;
  const report = (): void => {
    const { positions, aimsMet, solution } = findings;
    reported = seconds;
    options.onProgress?.({ seconds, positions, aimsMet, solution });
  };
  const findings = {
    solution: null as string | null,
    isProved: false,
    positions: 0,
    aimsMet: 0,
    offer(moves: string): void {
      if (moves.length >= (this.solution?.length ?? Infinity) || !winsFrom(world, moves)) return;
      this.solution = moves;
      report();
    },
    checkTime(): void {
      seconds = (now() - began) / 1000;
      if (seconds >= reported + PROGRESS_SECONDS) report();
      if (seconds >= options.seconds && !findings.isProved) throw new OutOfTime();
    },
  };

  const goal = new WinGoal(world);
  const tableBytes = Math.max(memoryMegabytes - RESERVED_MEGABYTES, 1) * 2 ** 20;
  const runners = new Set([
    { strategy: exactSearch(findings, world, goal, tableBytes * EXACT_SHARE), used: 0 },
    { strategy: greedySearch(findings, world, goal, tableBytes * GREEDY_SHARE), used: HEAD_START_SECONDS },
    { strategy: planning(findings, world), used: HEAD_START_SECONDS },
  ]);
  try {
    while (runners.size > 0 && !findings.isProved) {
      if (options.takesFirst && findings.solution !== null) break;
      const runner = [...runners].reduce((neediest, other) =>
        other.used < neediest.used ? other : neediest,
      );
      const before = seconds;
      const { done, value: share } = runner.strategy.next();
      findings.checkTime();
      if (done) runners.delete(runner);
      else if (share > 0) runner.used += (seconds - before) / share;
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  const { solution, isProved } = findings;
  const result = solution !== null ? 'solved' : isProved ? 'impossible' : 'unknown';
  return { result, solution, optimal: isProved && solution !== null, seconds };
}
