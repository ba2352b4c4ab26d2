import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { COMMAND_MEMORY_MEGABYTES, secondsArgument } from '../../src/cli/solve';
import { threadsOf } from '../../src/cli/solver-threads';
import { readMaze } from '../../src/formats/read-maze';
import type { Maze } from '../../src/maze/maze';
import { ruleSetOf } from '../../src/maze/rule-sets';
import { createMazeWorld } from '../../src/maze/play';
import { WEIGHTS, type Weights } from '../../src/solver/plans/weights';
import type { SolveResult } from '../../src/solver/solve';
import { hasOriginals, originalPath, WITHOUT_ORIGINALS } from '../originals';
import { randomRoom } from './rooms';

// Calls from one module to another are several times slower under tsx, so it is the bundle that is timed.
const SCRIPT = new URL('../../dist/cli/solver-thread.js', import.meta.url);
const { solve } = (await import(SCRIPT.href)) as typeof import('../../src/cli/solver-thread');

interface MazeSet {
  title: string;
  size: number;
  seconds: number;
  seeds: number;
  /** Only a proof counts, and not a first solution. */
  needsProof?: boolean;
  mazeAt(number: number): Maze;
}

interface Options {
  originals?: boolean;
  bundled?: boolean;
  rooms?: boolean;
  seconds?: number;
  seeds?: number;
  seed: number;
  threads: number;
  megabytes: number;
  without?: Partial<Weights>;
  weights?: Partial<Weights>;
}

type Run = SolveResult & { isDone: boolean; aimsMet: number };

/** Only what the rules need: no stored solution, and no `room` line. */
function bareMaze(path: string): Maze {
  return { ...readMaze(readFileSync(path)).maze, solution: '', rooms: [] };
}

const BUNDLED = ['levels/xorgramana', 'levels/xor'].flatMap((folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => `${folder}/${name}`),
);

const SETS: Record<'originals' | 'bundled' | 'rooms', MazeSet> = {
  originals: {
    title: 'The mazes of 1987',
    size: 15,
    seconds: 60,
    seeds: 3,
    mazeAt: (number) => bareMaze(originalPath(`${String(number).padStart(2, '0')}.txt`)),
  },
  bundled: {
    title: 'The bundled mazes',
    size: BUNDLED.length,
    seconds: 30,
    seeds: 1,
    mazeAt: (number) => bareMaze(BUNDLED[number - 1]),
  },
  rooms: { title: 'Seeded rooms', size: 40, seconds: 1, seeds: 1, needsProof: true, mazeAt: randomRoom },
};

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function countArgument(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function weightName(name: string): keyof Weights {
  if (Object.hasOwn(WEIGHTS, name)) return name as keyof Weights;
  throw new InvalidArgumentError(
    `There is no weight "${name}". There are: ${Object.keys(WEIGHTS).join(', ')}.`,
  );
}

function withoutArgument(name: string, earlier?: Partial<Weights>): Partial<Weights> {
  return { ...earlier, [name]: Array.isArray(WEIGHTS[weightName(name)]) ? [0] : 0 };
}

function weightsArgument(text: string): Partial<Weights> {
  let weights: Partial<Weights>;
  try {
    weights = { ...(JSON.parse(text) as Partial<Weights>) };
  } catch {
    throw new InvalidArgumentError('It must be JSON, such as {"patience": 600}.');
  }
  Object.keys(weights).forEach(weightName);
  return weights;
}

/** One run for each seed, quickest first. It stops once the rest could not change whether the median is done. */
function runSeeds(set: MazeSet, maze: Maze, options: Options): Run[] {
  const { seconds = set.seconds, seeds = set.seeds } = options;
  const runs: Run[] = [];
  const count = (isDone: boolean): number => runs.filter((run) => run.isDone === isDone).length;
  while (count(true) <= seeds / 2 && count(false) < seeds / 2) {
    let aimsMet = 0;
    const found = solve(
      maze,
      {
        seconds,
        seed: options.seed + runs.length,
        weights: { ...options.weights, ...options.without },
        memoryMegabytes: options.megabytes,
        takesFirst: !set.needsProof,
        onProgress: (progress) => (aimsMet = progress.aimsMet),
      },
      threadsOf(SCRIPT, options.threads),
    );
    const isDone = set.needsProof
      ? found.optimal || found.result === 'impossible'
      : found.result === 'solved';
    runs.push({ ...found, isDone, aimsMet });
  }
  return runs.sort((a, b) => Number(b.isDone) - Number(a.isDone) || a.seconds - b.seconds);
}

function bench(set: MazeSet, chosen: number[], options: Options): void {
  if (set === SETS.originals && !hasOriginals) return console.log(`Skipped. ${WITHOUT_ORIGINALS}`);
  const all = Array.from({ length: set.size }, (_, index) => index + 1);
  const numbers = chosen.length > 0 ? chosen.filter((number) => set.needsProof || number <= set.size) : all;
  console.log(`${set.title}: ${options.seconds ?? set.seconds} s each, threads: ${options.threads}`);
  printRow('Maze', 'Title', 'Result', 'Seconds', 'Moves', 'Most goals', 'Seconds by seed');
  let done = 0;
  for (const number of numbers) {
    const maze = set.mazeAt(number);
    const runs = runSeeds(set, maze, options);
    // If seeds were skipped, this is the most that the median could be.
    const median = runs[Math.min((options.seeds ?? set.seeds) >> 1, runs.length - 1)];
    const goals = ruleSetOf(maze).hasWords ? maze.words.length : createMazeWorld(maze).maskTotal;
    const most = Math.max(...runs.map((run) => (run.solution === null ? run.aimsMet : goals)));
    done += Number(median.isDone);
    printRow(
      number,
      maze.title,
      median.optimal ? 'optimal' : median.result,
      median.seconds.toFixed(2),
      median.solution?.length ?? '',
      `${most} of ${goals}`,
      runs.map((run) => (run.isDone ? run.seconds.toFixed(1) : '-')).join(' '),
    );
  }
  console.log(`${set.needsProof ? 'Decided' : 'Solved'}: ${done} of ${numbers.length}`);
}

new Command('bench:solver')
  .description('Times the solver in wall time: to the first solution of a maze, or to the proof for a room.')
  .argument('[number...]', 'only these mazes or rooms', (text, earlier: number[] = []) => [
    ...earlier,
    countArgument(text),
  ])
  .option('--originals', 'the 15 mazes of 1987, which is the default (60 s each, 3 seeds)')
  .option('--bundled', 'the bundled mazes: XorGramana is 1 to 20, and Xor 21 to 35 (30 s each)')
  .option('--rooms', '40 seeded random 10×8 rooms (1 s each)')
  .option('--seconds <number>', 'the time allowed for each', secondsArgument)
  .option('--seeds <count>', 'give the median of this many runs', countArgument)
  .option('--seed <number>', 'the seed of the first run', countArgument, 1)
  .option('--threads <count>', 'the most threads', countArgument, availableParallelism())
  .option('--megabytes <number>', 'the memory allowed', countArgument, COMMAND_MEMORY_MEGABYTES)
  .option('--without <name>', 'set this weight to 0; it may be given again', withoutArgument)
  .option('--weights <json>', 'replace these weights', weightsArgument)
  .action((chosen: number[], options: Options) => {
    const names = (['originals', 'bundled', 'rooms'] as const).filter((name) => options[name]);
    for (const name of names.length > 0 ? names : (['originals'] as const))
      bench(SETS[name], chosen, options);
    console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  })
  .parse();
