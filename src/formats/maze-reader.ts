import { checkDraft, checkMaze, type MazeProblem } from '../maze/check';
import { MAX_MOVES, mazeWith, type Maze } from '../maze/maze';
import { RULES } from '../maze/rule-sets';
import { readFields, type Field } from './maze-fields';
import { readGrid } from './maze-grid';
import { readChoice, readNumber, readTip, readWord } from './maze-values';
import { readMoveList } from './move-list';
import {
  assertPlayable,
  excerpt,
  FormatError,
  inRowsFrom,
  plainText,
  type MazeFile,
  type Place,
  type Warning,
} from './reading';
import type { Section } from './sections';

export const REPLAY_VERSION = 1;
const MAX_WARNINGS = 20;

/** A draft may be unfinished. A maze must be playable. */
export type Strictness = 'maze' | 'draft';

/** A maze, with what its file says beside it. */
export interface ReadMaze {
  file: MazeFile;
  /** The value of its `pack` key, if it has one. */
  packName: string | null;
  solutionPlace: Place;
}

/** The keys that may stand once, and what each sets. */
const SINGLE_KEYS = new Map<string, (field: Field) => Partial<Maze>>([
  ['title', ({ value }) => ({ title: plainText(value) })],
  ['author', ({ value }) => ({ author: plainText(value) })],
  ['hint', ({ value }) => ({ hint: plainText(value) })],
  ['rules', (field) => ({ rules: readChoice(field, RULES) })],
  ['moves', (field) => ({ moves: readNumber(field, 1, MAX_MOVES) })],
  ['start', (field) => ({ start: readChoice(field, ['1', '2']) === '1' ? 1 : 2 })],
  ['hue', (field) => ({ hue: readNumber(field, 0, 359) })],
  ['solution', (field) => ({ solution: readMoveList(field.value, (offset) => field.placeOf(offset)) })],
  ['pack', () => ({})],
  ['replay', () => ({})],
  ['origin', () => ({})],
]);

function readReplayMark(singles: ReadonlyMap<string, Field>): MazeFile['replay'] {
  const version = singles.get('replay');
  if (!version) return null;
  if (readNumber(version, 1, MAX_MOVES) > REPLAY_VERSION) {
    version.fail({ code: 'newerReplay' });
  }
  return { origin: plainText(singles.get('origin')?.value ?? '') };
}

export function readNativeMaze(lines: readonly string[], section: Section, strictness: Strictness): ReadMaze {
  const isDraft = strictness === 'draft';
  const warnings: Warning[] = [];
  const warn = (warning: Warning): void => {
    if (warnings.length < MAX_WARNINGS) warnings.push(warning);
  };
  const { fields, gridIndex } = readFields(lines, section, warn);
  const { grid, origin } = readGrid(lines, gridIndex, section.end);
  const maze = mazeWith({ grid });
  const singles = new Map<string, Field>();
  const listed = { word: [] as Field[], tip: [] as Field[], room: [] as Field[] };
  const gateOffsets: number[][] = [];

  for (const field of fields) {
    const keyPlace = { line: field.line, column: 1 };
    const readSingle = SINGLE_KEYS.get(field.key);
    if (readSingle) {
      const earlier = singles.get(field.key);
      if (earlier)
        throw new FormatError(keyPlace, {
          code: 'repeatedKey',
          values: { key: field.key, line: earlier.line },
        });
      singles.set(field.key, field);
      Object.assign(maze, readSingle(field));
    } else if (field.key === 'word') {
      const read = readWord(field, isDraft);
      maze.words.push(read.word);
      gateOffsets.push(read.gateOffsets);
      listed.word.push(field);
    } else if (field.key === 'clue') {
      const word = maze.words.at(-1);
      if (!word || word.clue) throw new FormatError(keyPlace, { code: 'strayClue' });
      word.clue = plainText(field.value);
    } else if (field.key === 'tip' || field.key === 'room') {
      maze[`${field.key}s`].push(readTip(field, isDraft));
      listed[field.key].push(field);
    } else {
      warn({ code: 'unknownKey', values: { found: excerpt(field.key) }, place: keyPlace });
    }
  }

  const locate = (problem: MazeProblem): Place => {
    const { source } = problem;
    if ('index' in source) {
      const offset = source.gate === undefined ? 0 : gateOffsets[source.index][source.gate];
      return listed[source.key][source.index].placeOf(offset);
    }
    return singles.get(source.key)?.placeOf() ?? inRowsFrom(origin)(problem);
  };
  assertPlayable(maze, locate, isDraft ? checkDraft : checkMaze);
  const pack = singles.get('pack');
  return {
    file: { maze, warnings, replay: readReplayMark(singles) },
    packName: pack ? plainText(pack.value) : null,
    solutionPlace: singles.get('solution')?.placeOf() ?? origin,
  };
}
