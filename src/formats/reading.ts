import { checkMaze, type MazeProblem } from '../maze/check';
import type { Coded } from '../maze/coded';
import type { Maze } from '../maze/maze';
import { FileError, type Fault } from './errors';

/** A place in a file, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

export const FILE_START: Place = { line: 1, column: 1 };

/** What every reader throws for bad input. */
export class FormatError extends FileError {
  constructor(
    readonly place: Place,
    fault: Fault,
  ) {
    super(fault);
    this.name = 'FormatError';
  }
}

export interface Warning extends Coded<'unknownKey' | 'joinedKey' | 'solutionFails'> {
  place: Place;
}

export interface MazeFile {
  maze: Maze;
  warnings: Warning[];
  /** Set for a saved replay, whose moves are `maze.solution`. `origin` is the id of its maze, or ''. */
  replay: { origin: string } | null;
}

/** Throws the maze's first problem, at the place in the file that `locate` gives for it. */
export function assertPlayable(maze: Maze, locate: (problem: MazeProblem) => Place, check = checkMaze): void {
  for (const problem of check(maze)) throw new FormatError(locate(problem), { code: 'unplayable', problem });
}

/** Locates problems in a grid written one row a line from `origin`. */
export function inRowsFrom(origin: Place): (problem: MazeProblem) => Place {
  return ({ cell = { x: 0, y: 0 } }) => ({ line: origin.line + cell.y, column: origin.column + cell.x });
}

/** Characters that command a terminal, or turn the text after them round. A tab does neither. */
const CONTROLS = /[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text as a file's value holds it: on one line, and safe to print. */
export function plainText(text: string): string {
  return text
    .replace(/[\r\n]+/g, ' ')
    .replace(CONTROLS, '')
    .trim();
}

/** A short, quoted piece of a file for a message. */
export function excerpt(text: string): string {
  const printable = text.slice(0, 30).replace(/\t/g, '?').replace(CONTROLS, '?');
  return `"${printable}${text.length > 30 ? '…' : ''}"`;
}

/** Translates rows of another program's symbols, given in the same order as our `glyphs`. */
export function translateRows(
  rows: readonly string[],
  firstLine: number,
  symbols: string,
  glyphs: string,
): string[] {
  return rows.map((row, y) =>
    Array.from(row, (symbol, x) => {
      const glyph = glyphs[symbols.indexOf(symbol)];
      if (glyph) return glyph;
      throw new FormatError(
        { line: firstLine + y, column: x + 1 },
        { code: 'unknownSymbol', values: { found: excerpt(symbol) } },
      );
    }).join(''),
  );
}
