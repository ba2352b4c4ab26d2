import { checkMaze, type MazeProblem } from '../maze/check';
import type { Maze } from '../maze/maze';

/** A place in a file, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

export const FILE_START: Place = { line: 1, column: 1 };

export function placed({ line, column }: Place, cause: string): string {
  return `line ${line}, column ${column}: ${cause}`;
}

/** What every reader throws for bad input. */
export class FormatError extends Error {
  constructor(
    readonly place: Place,
    readonly reason: string,
  ) {
    super(placed(place, reason));
    this.name = 'FormatError';
  }
}

export interface MazeFile {
  maze: Maze;
  warnings: string[];
  /** Set for a saved replay, whose moves are `maze.solution`. `origin` is the id of its maze, or ''. */
  replay: { origin: string } | null;
}

/** Throws the maze's first problem, at the place in the file that `locate` gives for it. */
export function assertPlayable(maze: Maze, locate: (problem: MazeProblem) => Place): void {
  for (const problem of checkMaze(maze)) throw new FormatError(locate(problem), problem.message);
}

/** Locates problems in a grid written one row a line from `origin`. */
export function inRowsFrom(origin: Place): (problem: MazeProblem) => Place {
  return ({ cell = { x: 0, y: 0 } }) => ({ line: origin.line + cell.y, column: origin.column + cell.x });
}

/** A short, quoted piece of a file for a message. */
export function excerpt(text: string): string {
  const printable = text.slice(0, 30).replace(/\p{Cc}/gu, '?');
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
      throw new FormatError({ line: firstLine + y, column: x + 1 }, `Unknown glyph: ${excerpt(symbol)}.`);
    }).join(''),
  );
}
