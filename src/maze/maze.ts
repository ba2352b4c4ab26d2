import type { Rules } from './rule-sets';

export type { Rules };
export type ShieldNumber = 1 | 2;

export interface Point {
  x: number;
  y: number;
}

export interface Word {
  /** Lower-case letters, and `*` for either shield. */
  spelling: string;
  at: Point;
  direction: 'across' | 'down';
  /** The force fields that become floor when the word is solved. */
  opens: Point[];
  clue: string;
}

/** Advice shown while the active shield is inside a rectangle. */
export interface Tip {
  from: Point;
  to: Point;
  text: string;
}

/** One puzzle's rectangle. `text` is its idea in a sentence, which a hint gives away. */
export type Room = Tip;

/** A maze as its file describes it. Playing never changes it: see `createMazeWorld`. */
export interface Maze {
  title: string;
  author: string;
  hint: string;
  rules: Rules;
  /** Moves allowed. */
  moves: number;
  start: ShieldNumber;
  /** The colour of the stone in degrees, or null to derive one from the title. */
  hue: number | null;
  words: Word[];
  tips: Tip[];
  rooms: Room[];
  /** A move list, or '' if none is known. */
  solution: string;
  /** Rows of glyphs. */
  grid: string[];
}

export const DEFAULT_MOVES = 2000;
export const MAX_MOVES = 1_000_000_000;
export const MIN_SIDE = 3;
export const MAX_SIDE = 128;
export const ANY_SHIELD = '*';

/** A maze with the defaults of the file format for whatever `fields` leaves out. */
export function mazeWith(fields: Partial<Maze> & Pick<Maze, 'grid'>): Maze {
  return {
    title: '',
    author: '',
    hint: '',
    rules: 'xorgramana',
    moves: DEFAULT_MOVES,
    start: fields.grid.some((row) => row.includes('1')) ? 1 : 2,
    hue: null,
    words: [],
    tips: [],
    rooms: [],
    solution: '',
    ...fields,
  };
}

/** True for text that a word can be spelt with: a to z, and `ANY_SHIELD`. */
export function isSpellable(text: string): boolean {
  return /^[a-z*]+$/.test(text);
}

export function wordCells(word: Word): Point[] {
  const { x, y } = word.at;
  return Array.from(word.spelling, (_, index) =>
    word.direction === 'across' ? { x: x + index, y } : { x, y: y + index },
  );
}

/** True for a "word" that only asks the shields to stand somewhere. */
export function isMeeting(word: Word): boolean {
  return [...word.spelling].every((letter) => letter === ANY_SHIELD);
}

/** The cells that hold `glyph`, in reading order. */
export function findGlyph(grid: readonly string[], glyph: string): Point[] {
  const found: Point[] = [];
  grid.forEach((row, y) => {
    for (let x = row.indexOf(glyph); x >= 0; x = row.indexOf(glyph, x + 1)) found.push({ x, y });
  });
  return found;
}
