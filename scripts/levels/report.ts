import { Command } from 'commander';
import { findGlyph, isMeeting } from '../../src/maze/maze';
import { CAMPAIGNS, readCampaign, type Level } from './campaigns';
import { effortOf } from './effort';
import { mechanicsOf } from './mechanics';
import { longPuzzlesIn, pushesIn, puzzlesOf } from './puzzles';
import { printRooms, type RoomOptions } from './room-report';
import { meansByStage } from './trend';

const HEADINGS = [
  'Maze',
  'Size',
  'Words',
  'Masks',
  'Limit',
  'Par',
  'Pushes',
  'Long',
  'Effort',
  '',
  'Mechanics',
];
const BAR_WIDTH = 20;

interface Row {
  level: Level;
  pushes: number;
  longPuzzles: number;
  effort: number;
}

function measure(level: Level): Row {
  const puzzles = puzzlesOf(level.maze);
  return {
    level,
    pushes: pushesIn(puzzles),
    longPuzzles: longPuzzlesIn(puzzles),
    effort: effortOf(level.maze),
  };
}

function cellsOf({ level, pushes, longPuzzles, effort }: Row, mostEffort: number): (string | number)[] {
  const { maze } = level;
  return [
    `${String(level.number).padStart(2)} ${maze.title}`,
    `${maze.grid[0].length}×${maze.grid.length}`,
    maze.words.filter((word) => !isMeeting(word)).length,
    findGlyph(maze.grid, '@').length,
    maze.moves,
    maze.solution.length,
    pushes,
    longPuzzles,
    effort,
    '█'.repeat(Math.ceil((BAR_WIDTH * effort) / mostEffort)),
    mechanicsOf(maze).join(' '),
  ];
}

function printTable(rows: readonly Row[]): void {
  const mostEffort = Math.max(...rows.map(({ effort }) => effort));
  const lines = [HEADINGS, ...rows.map((row) => cellsOf(row, mostEffort))];
  const widths = HEADINGS.map((_, column) => Math.max(...lines.map((line) => String(line[column]).length)));
  const pad = (cell: string | number, column: number): string =>
    typeof lines[1][column] === 'number'
      ? String(cell).padStart(widths[column])
      : String(cell).padEnd(widths[column]);
  for (const line of lines) console.log(line.map(pad).join('  ').trimEnd());
}

function printTrend(label: string, values: readonly number[]): void {
  console.log(`Mean ${label}, five mazes at a time: ${meansByStage(values).map(Math.round).join(' → ')}`);
}

const program = new Command('npm run levels --')
  .argument('[path...]', 'only the mazes whose path under levels/ starts like this')
  .option('--rooms', 'cut out each room, and check it')
  .option('--room <number>', 'only this room of each maze', Number)
  .option('--trace', "show the stored solution's pushes in each room")
  .option('--cut', 'print each room as a maze of its own')
  .option('--work <millions>', 'the moves that each search of a room may try', Number, 0.3)
  .parse();
const options = program.opts<RoomOptions & { rooms?: boolean }>();
const wanted = program.args.map((path) => path.replace(/^levels\//, ''));
const isWanted = ({ name }: Level): boolean =>
  wanted.length === 0 || wanted.some((path) => name.startsWith(path));
const chosen = CAMPAIGNS.map((campaign) => ({
  campaign,
  levels: readCampaign(campaign).filter(isWanted),
})).filter(({ levels }) => levels.length > 0);

if (chosen.length === 0) {
  console.error(
    `No maze's path under levels/ starts with "${wanted.join('" or "')}". Try xor/ or xorgramana/07.`,
  );
  process.exitCode = 2;
}
for (const { campaign, levels } of chosen) {
  if (options.rooms) {
    for (const level of levels) printRooms(level, options);
    continue;
  }
  const rows = levels.map(measure);
  console.log(`\nlevels/${campaign}`);
  printTable(rows);
  if (rows.length === 1) continue;
  for (const figure of ['pushes', 'effort'] as const) {
    printTrend(
      figure,
      rows.map((row) => row[figure]),
    );
  }
}
