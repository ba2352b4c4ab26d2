import type { Point } from '../maze/maze';
import { assertPlayable, excerpt, FormatError, inRowsFrom, translateRows, type MazeFile } from './reading';
import { CAMERAS_BEFORE_PIECES, GLYPHS, PIECES, SIDE, xorCursesMaze } from './xorcurses';

const SYMBOLS = ' #-|@!<oxDSME+12';

/** The index of the top row, which follows a title, if there is one, and a score. -1 in any other format. */
function topRowIndex(lines: readonly string[]): number {
  const filled = lines.flatMap((line, index) => (line === '' ? [] : index));
  const isTop = (place: number): boolean =>
    /^\s*\d+$/.test(lines[filled[place - 1]] ?? '') && /^[^:;]*#/.test(lines[filled[place]] ?? '');
  return filled[[2, 1].find(isTop) ?? -1] ?? -1;
}

export function isXorCursesText(lines: readonly string[]): boolean {
  return topRowIndex(lines) >= 0;
}

function readPositions(lines: readonly string[], from: number): Point[] {
  const numbers = lines.slice(from).flatMap((line, index) =>
    Array.from(line.matchAll(/[^\s,]+/g), (match) => {
      if (/^\d+$/.test(match[0])) return Number(match[0]);
      const place = { line: from + index + 1, column: match.index + 1 };
      throw new FormatError(
        place,
        `Expected a position as "x y" after the ${SIDE} rows, but found ${excerpt(match[0])}.`,
      );
    }),
  );
  const needed = CAMERAS_BEFORE_PIECES + PIECES.length;
  if (numbers.length < needed * 2) {
    const reason = `The file is cut short: ${needed} positions must follow the rows, for the cameras and map pieces.`;
    throw new FormatError({ line: lines.length, column: 1 }, reason);
  }
  return Array.from({ length: needed }, (_, index) => ({ x: numbers[index * 2], y: numbers[index * 2 + 1] }));
}

export function readXorCursesText(lines: readonly string[]): MazeFile {
  const top = topRowIndex(lines);
  const rows = lines.slice(top, top + SIDE);
  if (rows.length < SIDE) {
    const reason = `The file is cut short: it has ${rows.length} of its ${SIDE} rows.`;
    throw new FormatError({ line: lines.length, column: 1 }, reason);
  }
  const ragged = rows.findIndex((row) => row.length !== SIDE);
  if (ragged >= 0) {
    const { length } = rows[ragged];
    const place = { line: top + ragged + 1, column: Math.min(length, SIDE) + 1 };
    throw new FormatError(
      place,
      `The rows are ragged: this one has ${length} cells, and each must have ${SIDE}.`,
    );
  }
  const title = lines.slice(0, top).filter(Boolean).at(-2) ?? '';
  const maze = xorCursesMaze(
    title,
    translateRows(rows, top + 1, SYMBOLS, GLYPHS),
    readPositions(lines, top + SIDE),
  );
  assertPlayable(maze, inRowsFrom({ line: top + 1, column: 1 }));
  return { maze, warnings: [], replay: null };
}
