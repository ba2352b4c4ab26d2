import { InvalidArgumentError } from 'commander';
import { solve, type SolveProgress, type SolveResult } from '../solver/solve';
import { countOf } from './count';
import { forEachMaze, labelOf } from './files';
import { threadsOf } from './solver-threads';

export const DEFAULT_SECONDS = 60;
export const COMMAND_MEMORY_MEGABYTES = 2000;
const CLEAR_LINE = '\r\x1b[K';

export function secondsArgument(text: string): number {
  const seconds = Number(text);
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

function summary({ result, solution, optimal, seconds }: SolveResult): string {
  const time = `${seconds.toFixed(1)} s`;
  if (solution !== null) {
    const quality = optimal ? 'the fewest possible' : 'perhaps not the fewest';
    return `solved in ${countOf(solution.length, 'move')}, ${quality} (${time})\n${solution}`;
  }
  return result === 'impossible'
    ? `impossible: no moves win it (${time})`
    : `unknown: no solution was found, and none was ruled out (${time})`;
}

function showProgress({ seconds, positions, solution }: SolveProgress): void {
  const best = solution === null ? 'no solution yet' : `best ${countOf(solution.length, 'move')}`;
  process.stderr.write(`${CLEAR_LINE}${seconds.toFixed(0)} s, ${countOf(positions, 'position')}, ${best}`);
}

/** Searches each maze, and returns the exit status. It uses every core if given the built solver-thread.js. */
export function solveFiles(
  files: readonly string[],
  { json, seconds, after }: { json?: boolean; seconds: number; after?: string },
  script?: URL,
): number {
  return forEachMaze(files, { json }, ({ source, maze }) => {
    const onProgress = process.stderr.isTTY ? showProgress : undefined;
    const options = { after, seconds, memoryMegabytes: COMMAND_MEMORY_MEGABYTES, onProgress };
    const found = solve(maze, options, script && threadsOf(script));
    if (onProgress) process.stderr.write(CLEAR_LINE);
    const line = { ...source, ...found, seconds: Number(found.seconds.toFixed(3)) };
    console.log(json ? JSON.stringify(line) : `${labelOf(source)}: ${summary(found)}`);
    return 0;
  });
}
