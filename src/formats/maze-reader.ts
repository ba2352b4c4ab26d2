import { MAX_MOVES, mazeWith, type Maze } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { RULES } from '../maze/rule-sets';
import { readFields, type Field } from './maze-fields';
import { readChoice, readNumber, readTip, readWord } from './maze-values';
import { readMoveList } from './move-list';
import {
  assertPlayable,
  excerpt,
  FormatError,
  inRowsFrom,
  placed,
  type MazeFile,
  type Place,
} from './reading';

export const REPLAY_VERSION = 1;
const MAX_WARNINGS = 20;

/** The keys that may stand once, and what each sets. */
const SINGLE_KEYS = new Map<string, (field: Field) => Partial<Maze>>([
  ['title', ({ value }) => ({ title: value })],
  ['author', ({ value }) => ({ author: value })],
  ['hint', ({ value }) => ({ hint: value })],
  ['rules', (field) => ({ rules: readChoice(field, RULES) })],
  ['moves', (field) => ({ moves: readNumber(field, 1, MAX_MOVES) })],
  ['start', (field) => ({ start: readChoice(field, ['1', '2']) === '1' ? 1 : 2 })],
  ['hue', (field) => ({ hue: readNumber(field, 0, 359) })],
  ['solution', (field) => ({ solution: readMoveList(field.value, (offset) => field.placeOf(offset)) })],
  ['replay', () => ({})],
  ['origin', () => ({})],
]);

function readGrid(lines: readonly string[], gridIndex: number): { grid: string[]; origin: Place } {
  const first = lines.findIndex((line, index) => index > gridIndex && /^\s*[^\s;]/.test(line));
  if (first < 0) throw new FormatError({ line: gridIndex + 1, column: 1 }, 'The grid has no rows.');
  const rows = lines.slice(first);
  const stray = rows.findIndex((row) => /^\s*(;|[a-z]+\s*:)/i.test(row));
  if (stray >= 0) {
    const reason = 'The grid comes last: move this line above "grid:".';
    throw new FormatError({ line: first + stray + 1, column: 1 }, reason);
  }
  const blank = rows.indexOf('');
  if (blank >= 0)
    throw new FormatError({ line: first + blank + 1, column: 1 }, 'There is a blank line inside the grid.');

  // Every row starts with a wall, so white space that all of them start with is only an indent.
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const grid = rows.map((row) =>
    row
      .slice(indent)
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[ \u00a0]/g, FLOOR_GLYPH),
  );
  return { grid, origin: { line: first + 1, column: indent + 1 } };
}

function readReplayMark(singles: ReadonlyMap<string, Field>): MazeFile['replay'] {
  const version = singles.get('replay');
  if (!version) return null;
  if (readNumber(version, 1, MAX_MOVES) > REPLAY_VERSION) {
    version.fail('This replay was saved by a newer version of the game.');
  }
  return { origin: singles.get('origin')?.value ?? '' };
}

export function readNativeMaze(lines: readonly string[]): MazeFile {
  const { fields, gridIndex } = readFields(lines);
  const { grid, origin } = readGrid(lines, gridIndex);
  const maze = mazeWith({ grid });
  const warnings: string[] = [];
  const singles = new Map<string, Field>();
  const listed = { word: [] as Field[], tip: [] as Field[], room: [] as Field[] };
  const gateOffsets: number[][] = [];

  for (const field of fields) {
    const keyPlace = { line: field.line, column: 1 };
    const readSingle = SINGLE_KEYS.get(field.key);
    if (readSingle) {
      const earlier = singles.get(field.key);
      if (earlier)
        throw new FormatError(keyPlace, `"${field.key}" was already given on line ${earlier.line}.`);
      singles.set(field.key, field);
      Object.assign(maze, readSingle(field));
    } else if (field.key === 'word') {
      const read = readWord(field);
      maze.words.push(read.word);
      gateOffsets.push(read.gateOffsets);
      listed.word.push(field);
    } else if (field.key === 'clue') {
      const word = maze.words.at(-1);
      if (!word || word.clue) throw new FormatError(keyPlace, 'A clue needs its own "word" line above it.');
      word.clue = field.value;
    } else if (field.key === 'tip' || field.key === 'room') {
      maze[`${field.key}s`].push(readTip(field));
      listed[field.key].push(field);
    } else if (warnings.length < MAX_WARNINGS) {
      warnings.push(placed(keyPlace, `The unknown key ${excerpt(field.key)} is ignored.`));
    }
  }

  assertPlayable(maze, (problem) => {
    const { source } = problem;
    if ('index' in source) {
      const offset = source.gate === undefined ? 0 : gateOffsets[source.index][source.gate];
      return listed[source.key][source.index].placeOf(offset);
    }
    return singles.get(source.key)?.placeOf() ?? inRowsFrom(origin)(problem);
  });
  return { maze, warnings, replay: readReplayMark(singles) };
}
