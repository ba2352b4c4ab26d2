import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { COMMAND_MEMORY_MEGABYTES, secondsArgument } from '../../src/cli/solve';
import { threadsOf } from '../../src/cli/solver-threads';
import { readMaze } from '../../src/formats/read-maze';
import type { Maze } from '../../src/maze/maze';
import { ruleSetOf } from '../../src/maze/rule-sets';
import { createMazeWorld } from '../../src/maze/play';
import { verifiedSolution } from '../../src/maze/trial';
import { WEIGHTS, type Weights } from '../../src/solver/plans/weights';
import { seededRandom } from '../../src/solver/random';
import type { SolveResult } from '../../src/solver/solve';
import { hasOriginals, originalPath, WITHOUT_ORIGINALS } from '../originals';
import { effectsOf, mean } from './factorial';
import { DELETED, PARTS } from './parts';
import { reflected } from './reflect';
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
  /** Null for a maze that is left out. */
  mazeAt(number: number): Maze | null;
}

interface Options {
  originals?: boolean;
  bundled?: boolean;
  reflected?: boolean;
  heldOut?: boolean;
  rooms?: boolean;
  parts?: true | string[];
  factorial?: Maze['rules'];
  long?: string[];
  cpu?: boolean;
  seconds?: number;
  seeds?: number;
  seed: number;
  threads: number;
  megabytes: number;
  without?: Partial<Weights>;
  weights?: Partial<Weights>;
}

type Run = SolveResult & { isDone: boolean; aimsMet: number };

const mazeIn = (path: string): Maze => readMaze(readFileSync(path)).maze;
const original = (number: number): Maze => mazeIn(originalPath(`${String(number).padStart(2, '0')}.txt`));
const bundled = (number: number): Maze => mazeIn(BUNDLED[number - 1]);
const goalsIn = (maze: Maze): number =>
  ruleSetOf(maze).hasWords ? maze.words.length : createMazeWorld(maze).maskTotal;

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .sort()
    .map((name) => `${folder}/${name}`);

const BUNDLED = ['levels/xorgramana', 'levels/xor'].flatMap(filesIn);
/** These only check the solver. Choosing a weight or a method by them would spoil them for that. */
const HELD_OUT = filesIn('scripts/bench/held-out');

/** The mazes on which the planner's parts are weighed. Each takes it long enough to tell, but seldom all the time allowed. */
const TRIAL = {
  originals: [2, 3, 4, 5, 8],
  bundled: [1, 4, 6, 9, 10, 11, 12, 13, 19, 20, 22, 23, 26],
  seconds: 5,
};

/** The same for the factorial trial, which can afford harder mazes. `chance` is that of each part's being off in a run. */
const FACTORIAL = {
  originals: [4, 8, 9, 10],
  bundled: [6, 9, 11, 14, 15, 17, 18, 19, 20, 22, 23, 24, 25, 26, 28, 30],
  seconds: 6,
  seeds: 16,
  chance: 0.2,
};

/** A short run cannot show what a long one needs. Long runs are few, so they try few parts, each in half of them. */
const LONG_FACTORIAL: typeof FACTORIAL = {
  originals: [9, 10],
  bundled: [14, 15, 17, 18, 19, 20, 27, 28, 29, 31, 32, 33],
  seconds: 30,
  seeds: 20,
  chance: 0.5,
};

const SET_NAMES = ['originals', 'bundled', 'reflected', 'heldOut', 'rooms'] as const;
const SETS: Record<(typeof SET_NAMES)[number], MazeSet> = {
  originals: {
    title: 'The mazes of 1987',
    size: 15,
    seconds: 60,
    seeds: 3,
    mazeAt: original,
  },
  bundled: {
    title: 'The bundled mazes',
    size: BUNDLED.length,
    seconds: 30,
    seeds: 1,
    mazeAt: bundled,
  },
  reflected: {
    title: 'The bundled mazes, reflected',
    size: BUNDLED.length,
    seconds: 30,
    seeds: 1,
    mazeAt: (number) => [reflected(bundled(number))].find(verifiedSolution) ?? null,
  },
  heldOut: {
    title: 'The held-out mazes',
    size: HELD_OUT.length,
    seconds: 30,
    seeds: 1,
    mazeAt: (number) => mazeIn(HELD_OUT[number - 1]),
  },
  rooms: { title: 'Seeded rooms', size: 40, seconds: 1, seeds: 1, needsProof: true, mazeAt: randomRoom },
};

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function countArgument(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

function weightName(name: string): keyof Weights {
  if (Object.hasOwn(WEIGHTS, name) || DELETED.weights.includes(name)) return name as keyof Weights;
  throw new InvalidArgumentError(
    `There is no weight "${name}". There are: ${Object.keys(WEIGHTS).join(', ')}.`,
  );
}

function partArgument(name: string, earlier: string[] = []): string[] {
  if (Object.hasOwn(PARTS, name) || DELETED.parts.includes(name)) return [...earlier, name];
  throw new InvalidArgumentError(`There is no part "${name}". There are: ${Object.keys(PARTS).join(', ')}.`);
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

/** The solver is given only what the rules need: no stored solution, and no `room` line. */
function runOnce(maze: Maze, options: Options & { seconds: number }, needsProof = false): Run {
  let aimsMet = 0;
  const found = solve(
    { ...maze, solution: '', rooms: [] },
    {
      seconds: options.seconds,
      seed: options.seed,
      weights: { ...options.weights, ...options.without },
      memoryMegabytes: options.megabytes,
      takesFirst: !needsProof,
      now: options.cpu ? cpuMilliseconds : undefined,
      onProgress: (progress) => (aimsMet = progress.aimsMet),
    },
    options.cpu ? undefined : threadsOf(SCRIPT, options.threads),
  );
  const isDone = needsProof ? found.optimal || found.result === 'impossible' : found.result === 'solved';
  return { ...found, isDone, aimsMet: found.solution === null ? aimsMet : goalsIn(maze) };
}

/** One run for each seed, quickest first. It stops once the rest could not change whether the median is done. */
function runSeeds(set: MazeSet, maze: Maze, options: Options): Run[] {
  const { seconds = set.seconds, seeds = set.seeds } = options;
  const runs: Run[] = [];
  const count = (isDone: boolean): number => runs.filter((run) => run.isDone === isDone).length;
  while (count(true) <= seeds / 2 && count(false) < seeds / 2)
    runs.push(runOnce(maze, { ...options, seconds, seed: options.seed + runs.length }, set.needsProof));
  return runs.sort((a, b) => Number(b.isDone) - Number(a.isDone) || a.seconds - b.seconds);
}

function bench(set: MazeSet, chosen: number[], options: Options): void {
  if (set === SETS.originals && !hasOriginals) return console.log(`Skipped. ${WITHOUT_ORIGINALS}`);
  const all = Array.from({ length: set.size }, (_, index) => index + 1);
  const numbers = chosen.length > 0 ? chosen.filter((number) => set.needsProof || number <= set.size) : all;
  const clock = options.cpu ? 'CPU time' : `threads: ${options.threads}`;
  console.log(`${set.title}: ${options.seconds ?? set.seconds} s each, ${clock}`);
  printRow('Maze', 'Title', 'Result', 'Seconds', 'Moves', 'Most goals', 'Seconds by seed');
  let [done, tried] = [0, 0];
  for (const number of numbers) {
    const maze = set.mazeAt(number);
    if (maze === null) continue;
    tried++;
    const runs = runSeeds(set, maze, options);
    // If seeds were skipped, this is the most that the median could be.
    const median = runs[Math.min((options.seeds ?? set.seeds) >> 1, runs.length - 1)];
    done += Number(median.isDone);
    printRow(
      number,
      maze.title,
      median.optimal ? 'optimal' : median.result,
      median.seconds.toFixed(2),
      median.solution?.length ?? '',
      `${Math.max(...runs.map(({ aimsMet }) => aimsMet))} of ${goalsIn(maze)}`,
      runs.map((run) => (run.isDone ? run.seconds.toFixed(1) : '-')).join(' '),
    );
  }
  console.log(`${set.needsProof ? 'Decided' : 'Solved'}: ${done} of ${tried}`);
}

/** The first runs are slow, while the code is being compiled. */
function warmUp(mazes: Maze[], options: Options): void {
  for (const maze of mazes) runOnce(maze, { ...options, cpu: true, seconds: 0.2 });
}

/** A failure counts as twice the time allowed. */
const logTimeOf = (run: Run, allowed: number): number => Math.log(run.isDone ? run.seconds : 2 * allowed);

/** Runs the trial with each part switched off in turn. Times are geometric means. */
function weighParts(names: string[], options: Options): void {
  if (!hasOriginals) return console.log(`Skipped. ${WITHOUT_ORIGINALS}`);
  const { seconds = TRIAL.seconds, seeds = 1 } = options;
  const mazes = [...TRIAL.originals.map(original), ...TRIAL.bundled.map(bundled)];
  const score = (rules: Maze['rules'], off: Partial<Weights>): string[] => {
    const weights = { ...options.weights, ...off };
    const runs = mazes
      .filter((maze) => maze.rules === rules)
      .flatMap((maze) =>
        Array.from({ length: seeds }, (_, index) => ({
          ...runOnce(maze, { ...options, cpu: true, seconds, weights, seed: options.seed + index }),
          goals: goalsIn(maze),
        })),
      );
    return [
      `${runs.filter(({ isDone }) => isDone).length} of ${runs.length}`,
      `${(100 * mean(runs.map(({ aimsMet, goals }) => aimsMet / goals))).toFixed(0)}%`,
      Math.exp(mean(runs.map((run) => logTimeOf(run, seconds)))).toFixed(2),
    ];
  };
  warmUp(mazes, options);
  printRow('Without', 'Xor solved', 'Masks', 'Seconds', 'XorGramana solved', 'Words', 'Seconds');
  for (const name of names) {
    const { off, rules } = PARTS[name] ?? PARTS.nothing;
    const scores = (['xor', 'xorgramana'] as const).flatMap((each) =>
      (rules ?? each) === each ? score(each, off) : ['', '', ''],
    );
    printRow(name, ...scores);
  }
}

/** Switches several parts off in each run, and says how many times as long a run takes without each. */
function weighTogether(rules: Maze['rules'], options: Options): void {
  if (!hasOriginals) return console.log(`Skipped. ${WITHOUT_ORIGINALS}`);
  const trial = options.long ? LONG_FACTORIAL : FACTORIAL;
  const { seconds = trial.seconds, seeds = trial.seeds } = options;
  const mazes = [...trial.originals.map(original), ...trial.bundled.map(bundled)].filter(
    (maze) => maze.rules === rules,
  );
  const names = Object.keys(PARTS).filter(
    (name) =>
      name !== 'nothing' && (PARTS[name].rules ?? rules) === rules && (options.long?.includes(name) ?? true),
  );
  const random = seededRandom(options.seed);
  warmUp(mazes, options);
  const runs = mazes.flatMap((maze, block) =>
    Array.from({ length: seeds }, (_, index) => {
      const factors = names.filter(() => random() < trial.chance);
      const weights = factors.reduce((all, name) => ({ ...all, ...PARTS[name].off }), { ...options.weights });
      const run = runOnce(maze, { ...options, cpu: true, seconds, weights, seed: options.seed + index });
      return { block, factors, isDone: run.isDone, value: logTimeOf(run, seconds) };
    }),
  );
  console.log(`Solved: ${runs.filter(({ isDone }) => isDone).length} of ${runs.length}`);
  printRow('Without', 'Times as long', '95% interval');
  for (const [name, { size, margin }] of [...effectsOf(runs)].sort(([, a], [, b]) => b.size - a.size)) {
    const [middle, least, most] = [size, size - margin, size + margin].map((log) => Math.exp(log).toFixed(2));
    printRow(name, middle, `${least} to ${most}`);
  }
}

new Command('bench:solver')
  .description('Times the solver in wall time: to the first solution of a maze, or to the proof for a room.')
  .argument('[number...]', 'only these mazes or rooms', (text, earlier: number[] = []) => [
    ...earlier,
    countArgument(text),
  ])
  .option('--originals', 'the 15 mazes of 1987, which is the default (60 s each, 3 seeds)')
  .option('--bundled', 'the bundled mazes: XorGramana is 1 to 20, and Xor 21 to 35 (30 s each)')
  .option('--reflected', 'those of them that can still be won when reflected, which were not used for tuning')
  .option('--held-out', 'mazes made to check it: Xor is 1 to 8, and XorGramana 9 to 14 (30 s each)')
  .option('--rooms', '40 seeded random 10×8 rooms (1 s each)')
  .option('--parts [name...]', 'switch off each part of the planner in turn, or these', partArgument)
  .addOption(
    new Option('--factorial <rules>', 'switch off several parts at random in each run').choices([
      'xor',
      'xorgramana',
    ]),
  )
  .option('--long <name...>', 'with --factorial: only these parts, on harder mazes (30 s each)', partArgument)
  .option('--cpu', 'use one thread and count CPU time, which suits a busy machine')
  .option('--seconds <number>', 'the time allowed for each', secondsArgument)
  .option('--seeds <count>', 'give the median of this many runs', countArgument)
  .option('--seed <number>', 'the seed of the first run', countArgument, 1)
  .option('--threads <count>', 'the most threads', countArgument, availableParallelism())
  .option('--megabytes <number>', 'the memory allowed', countArgument, COMMAND_MEMORY_MEGABYTES)
  .option('--without <name>', 'set this weight to 0; it may be given again', withoutArgument)
  .option('--weights <json>', 'replace these weights', weightsArgument)
  .action((chosen: number[], options: Options, command: Command) => {
    if (options.long && !options.factorial) command.error('--long needs --factorial xor or xorgramana.');
    const names = SET_NAMES.filter((name) => options[name]);
    if (options.parts) weighParts(options.parts === true ? Object.keys(PARTS) : options.parts, options);
    else if (options.factorial) weighTogether(options.factorial, options);
    else if (names.length === 0) names.push('originals');
    for (const name of names) bench(SETS[name], chosen, options);
    console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
  })
  .parse();
