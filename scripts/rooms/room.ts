import { Command, InvalidArgumentError, Option } from 'commander';
import type { Maze } from '../../src/maze/maze';
import { LANGUAGES, type Language } from '../../src/motus/words';
import { CHECK_WORK, checkRoom, type RoomReport } from '../../src/rooms/checks/check-room';
import { readLesson } from '../../src/rooms/checks/lessons';
import { isSearchable } from '../../src/rooms/layout';
import { generousLimit } from '../../src/rooms/limits';
import { HEAT, tighten } from '../../src/rooms/maker/tighten';
import { RoomSearch } from '../../src/rooms/search/room-search';
import { deceptionOf, worthOf } from './deception';
import { describeDeception, describeReport, describeTrace } from './describe';
import { dictionaryOf } from './dictionary';
import { readRoomFile, updateRoomFile, type RoomFile } from './room-file';

interface Options {
  language: Language;
  /** In millions. */
  work: number;
  write?: boolean;
}

interface TightenFlags extends Options {
  seed: number;
  pushes: number;
  deceptive?: boolean;
  trace?: boolean;
}

const MILLION = 1_000_000;

function numberArgument(text: string): number {
  if (Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It must be a number.');
}

function open(path: string): RoomFile | null {
  try {
    const file = readRoomFile(path);
    const lessons = file.notes.lessons.filter((lesson) => !readLesson(lesson, file.maze));
    const unreadable = [...file.notes.unreadable, ...lessons];
    if (unreadable.length === 0) return file;
    console.log(`${path}: cannot read "${unreadable.join('", "')}". See docs/rooms.md.`);
  } catch (error) {
    console.log(`${path}: ${(error as Error).message}`);
  }
  process.exitCode = 2;
  return null;
}

async function dictionaryFor({ words }: Maze, language: Language): Promise<string[]> {
  return words.some(({ clue }) => !clue) ? dictionaryOf(language) : [];
}

/** With `write`, the stored solution and limit are about to be replaced, so they are not held against it. */
async function check(file: RoomFile, maze: Maze, { language, work, write }: Options): Promise<RoomReport> {
  const { notes } = file;
  const keepsLimit = !write || notes.exceptions.limit;
  const checked = { ...maze, solution: write ? '' : maze.solution, moves: keepsLimit ? maze.moves : 2000 };
  const dictionary = await dictionaryFor(maze, language);
  const report = checkRoom(checked, { notes, dictionary, work: work * MILLION });
  const { solution } = report;
  if (write && solution) {
    updateRoomFile(file, {
      ...maze,
      solution,
      moves: keepsLimit ? maze.moves : generousLimit(solution.length),
    });
  }
  return report;
}

const program = new Command('npm run room --').description('Checks, shows and tightens single-screen rooms.');

function command(name: string, description: string, work: number): Command {
  return program
    .command(name)
    .description(description)
    .addOption(new Option('--language <code>', 'the dictionary').choices(LANGUAGES).default('en'))
    .option('--work <millions>', 'the moves that may be tried', numberArgument, work);
}

command(
  'check',
  'apply every check; exit with 1 if a room fails, 2 if one is unreadable',
  CHECK_WORK / MILLION,
)
  .argument('<file...>')
  .option('--write', 'store a shortest solution and a generous move limit')
  .action(async (paths: string[], options: Options) => {
    for (const path of paths) {
      const file = open(path);
      if (!file) continue;
      const report = await check(file, file.maze, options);
      console.log(`${path}: ${describeReport(report).join('\n')}`);
      if (report.faults.length > 0) process.exitCode ||= 1;
    }
  });

command('trace', 'show the grid after each push of a shortest solution', CHECK_WORK / MILLION)
  .argument('<file...>')
  .option('--moves <moves>', 'show these moves instead, such as a bypass that check found')
  .action(async (paths: string[], options: Options & { moves?: string }) => {
    for (const path of paths) {
      const file = open(path);
      if (!file) continue;
      const report = options.moves ? null : await check(file, file.maze, options);
      if (report) console.log(`${path}: ${describeReport(report).join('\n')}`);
      console.log(describeTrace(file.maze, options.moves ?? report?.solution ?? '').join('\n'));
    }
  });

program
  .command('deception')
  .description('measure how a room misleads a player who plans ahead')
  .argument('<file...>')
  .action((paths: string[]) => {
    for (const path of paths) {
      const file = open(path);
      if (!file) continue;
      const deception = isSearchable(file.maze) ? deceptionOf(new RoomSearch(file.maze)) : null;
      console.log(`${path}: ${describeDeception(deception)}`);
    }
  });

command('tighten', 'rearrange a sketch, and print the best three layouts', 4)
  .argument('<file>')
  .option('--seed <number>', 'another seed gives other layouts', numberArgument, 1)
  .option('--pushes <number>', 'the most pushes wanted', numberArgument, 10)
  .option('--heat <number>', 'more strays further from the sketch', numberArgument, HEAT)
  .option('--hard', 'also reward detours, and false lines that fail late')
  .option('--deceptive', 'also reward what `deception` measures')
  .option('--trace', "show the best one's solution")
  .option('--write', 'store the best one in the file')
  .action(async (path: string, options: TightenFlags) => {
    const file = open(path);
    if (!file) return;
    if (!isSearchable(file.maze)) program.error(`${path} is not a single-screen room of letters.`);
    const dictionary = await dictionaryFor(file.maze, options.language);
    const rooms = tighten(file.maze, {
      ...options,
      notes: file.notes,
      dictionary,
      work: options.work * MILLION,
      bonus: options.deceptive ? (_story, _layout, search) => worthOf(deceptionOf(search)) : undefined,
    });
    if (rooms.length === 0) program.error('No winnable layout was found. Try fewer pins, or another --seed.');
    for (const [index, room] of rooms.entries()) {
      const write = options.write && index === 0;
      const report = await check(file, room, { ...options, work: CHECK_WORK / MILLION, write });
      const isTraced = options.trace && index === 0 && report.solution;
      const picture = isTraced ? describeTrace(room, report.solution!) : room.grid;
      console.log(`${index + 1}: ${[...describeReport(report), ...picture].join('\n')}`);
    }
  });

await program.parseAsync();
