import type { Maze } from '../maze/maze';
import { Findings } from './findings';
import type { Threads } from './threads';
import type { Subplan } from './plans/subplan';
import { MENDING, WEIGHTS, type Weights } from './plans/weights';
import { seededRandom } from './random';
import { exactSearch, isBig, planning, worldAfter } from './strategies';
import { WinGoal } from './win-goal';

export interface SolveOptions {
  /** Moves to play first. The solution holds only the moves that follow them. */
  after?: string;
  seconds: number;
  /** The most that the whole solver may use. */
  memoryMegabytes?: number;
  /** Stops at the first solution, without shortening it. */
  takesFirst?: boolean;
  /** Another seed makes other random choices. */
  seed?: number;
  /** Replaces some of the planner's `WEIGHTS`. */
  weights?: Partial<Weights>;
  /** A plan that wins from a like position, for the planner to mend. */
  precedent?: readonly Subplan[];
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
/** What one thread's runtime and planner may need. */
const THREAD_MEGABYTES = 130;
/** The most of the memory that threads may take. The exact search has the rest, and has little use for it in a big maze. */
const THREADS_SHARE = { big: 0.8, small: 0.55 };
/** The exact search needs room to copy a table when it grows. */
const TABLE_SHARE = 0.75;
const PROGRESS_SECONDS = 0.2;
/** Most small mazes are done within this time, before a planner or a thread is even set up. */
const HEAD_START_SECONDS = 0.05;
/** In a small maze the exact search has its core to itself for this long, if there is another to plan on. */
const OWN_CORE_SECONDS = 2;
const SEEDS_APART = 1 << 16;

class OutOfTime extends Error {}

/** Searches for the shortest win. It never reads the maze's stored solution. */
export function solve(maze: Maze, options: SolveOptions, threads?: Threads): SolveResult {
  const steps = solving(maze, options, threads);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** `solve`, pausing every few milliseconds. The first thread runs the exact search, and every thread plans. */
export function* solving(maze: Maze, options: SolveOptions, threads?: Threads): Generator<void, SolveResult> {
  const { after = '', seed = 1, weights, now = () => performance.now() } = options;
  const { memoryMegabytes = PAGE_MEMORY_MEGABYTES } = options;
  const began = now();
  const world = worldAfter(maze, after);
  const parent = threads && 'parent' in threads ? threads.parent : undefined;
  const pool = threads && 'spawn' in threads ? threads : undefined;
  let [seconds, reported] = [0, 0];
  const report = (): void => {
    const { positions, aimsMet, solution } = findings;
    reported = seconds;
    options.onProgress?.({ seconds, positions, aimsMet, solution });
    parent?.post({ positions, aimsMet });
    if (parent) findings.positions = 0;
  };
  const checkTime = (): void => {
    seconds = (now() - began) / 1000;
    if (seconds >= reported + PROGRESS_SECONDS) report();
    if (seconds >= options.seconds && !findings.isProved) throw new OutOfTime();
  };
  const findings = new Findings(world, parent ? [parent] : [], report);

  const size = isBig(world) ? 'big' : 'small';
  const affordable = Math.floor((memoryMegabytes * THREADS_SHARE[size]) / THREAD_MEGABYTES);
  const count = Math.max(Math.min(pool?.cores ?? 1, affordable), 1);
  const tableBytes = Math.max(memoryMegabytes - count * THREAD_MEGABYTES, 1) * TABLE_SHARE * 2 ** 20;
  const wait = size === 'small' && count > 1 ? OWN_CORE_SECONDS : HEAD_START_SECONDS;
  // In a big maze the exact search gets too little time to fill its tables, so a local search may have more.
  const ownMegabytes = size === 'big' ? memoryMegabytes / count : 0;
  const searchBytes = Math.max(THREAD_MEGABYTES / 2, ownMegabytes / 4) * 2 ** 20;
  const planner = planning(findings, world, {
    weights: { ...WEIGHTS, ...(options.precedent?.length ? MENDING : {}), ...weights },
    random: seededRandom(seed),
    searchBytes,
    checkTime,
    restarts: parent !== undefined && Math.floor(seed / SEEDS_APART) % 2 === 1,
    precedent: options.precedent,
  });
  const runners = new Set([{ strategy: planner, used: wait }]);
  if (!parent)
    runners.add({ strategy: exactSearch(findings, world, new WinGoal(world), tableBytes), used: 0 });
  try {
    while (runners.size > 0 && !findings.isProved && !(options.takesFirst && findings.solution !== null)) {
      const { links } = findings;
      while (pool && seconds >= HEAD_START_SECONDS && links.length < count - 1) {
        const ownSeed = seed + (links.length + 1) * SEEDS_APART;
        links.push(
          pool.spawn({
            maze,
            after,
            seconds: options.seconds,
            seed: ownSeed,
            weights,
            memoryMegabytes: ownMegabytes,
          }),
        );
      }
      const runner = [...runners].reduce((neediest, other) =>
        other.used < neediest.used ? other : neediest,
      );
      const before = seconds;
      const { done, value: share } = runner.strategy.next();
      findings.listen();
      checkTime();
      if (done) runners.delete(runner);
      else runner.used += (seconds - before) / share;
      yield;
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  } finally {
    for (const link of findings.links) link.stop?.();
  }
  const { solution, isProved } = findings;
  const result = solution !== null ? 'solved' : isProved ? 'impossible' : 'unknown';
  return { result, solution, optimal: isProved && solution !== null, seconds };
}
