import type { Point } from '../maze/maze';
import { assertPlayable, excerpt, FormatError, inRowsFrom, translateRows, type MazeFile } from './reading';
import { CAMERAS_BEFORE_PIECES, GLYPHS, PIECES, SIDE, xorCursesMaze } from './xorcurses';

const SYMBOLS = ' #-|@!<oxDSME+12';

const TOP_ROW = '#'.repeat(SIDE);

/**
 * The title, if there is one, and the index of the top row. A score stands between them, except in the files of
 * early releases. Null in any other format.
 */
function headOf(lines: readonly string[]): { title: string; top: number } | null {
  const filled = lines.flatMap((line, index) => (line === '' ? [] : index));
  const at = (place: number): string => lines[filled[place]] ?? '';
  const scored = [2, 1].find((place) => /^\s*\d+$/.test(at(place - 1)) && /^[^:;]*#/.test(at(place)));
  if (scored) return { title: at(scored - 2), top: filled[scored] };
  // With no score to know it by, it must not pass for one of our own files, which end with a row.
  const isEarly =
    at(1) === TOP_ROW && (!/^\s*(;|#|\w+\s*:)/.test(at(0)) || /^[\d\s,]+$/.test(at(filled.length - 1)));
  return isEarly ? { title: at(0), top: filled[1] } : null;
}

export function isXorCursesText(lines: readonly string[]): boolean {
  return headOf(lines) !== null;
}

function readPositions(lines: readonly string[], from: number): Point[] {
  const numbers = lines.slice(from).flatMap((line, index) =>
    Array.from(line.matchAll(/[^\s,]+/g), (match) => {
      if (/^\d+$/.test(match[0])) return Number(match[0]);
      const place = { line: from + index + 1, column: match.index + 1 };
      throw new FormatError(place, { code: 'badPosition', values: { rows: SIDE, found: excerpt(match[0]) } });
    }),
  );
  const needed = CAMERAS_BEFORE_PIECES + PIECES.length;
  if (numbers.length < needed * 2) {
    const fault = { code: 'positionsCutShort', values: { expected: needed } } as const;
    throw new FormatError({ line: lines.length, column: 1 }, fault);
  }
  return Array.from({ length: needed }, (_, index) => ({ x: numbers[index * 2], y: numbers[index * 2 + 1] }));
}

export function readXorCursesText(lines: readonly string[]): MazeFile {
  const { title, top } = headOf(lines)!;
  const rows = lines.slice(top, top + SIDE);
  if (rows.length < SIDE) {
    const fault = { code: 'rowsCutShort', values: { count: rows.length, expected: SIDE } } as const;
    throw new FormatError({ line: lines.length, column: 1 }, fault);
  }
  const ragged = rows.findIndex((row) => row.length !== SIDE);
  if (ragged >= 0) {
    const { length } = rows[ragged];
    const place = { line: top + ragged + 1, column: Math.min(length, SIDE) + 1 };
    throw new FormatError(place, { code: 'rowLength', values: { length, expected: SIDE } });
  }
  const maze = xorCursesMaze(
    title,
    translateRows(rows, top + 1, SYMBOLS, GLYPHS),
    readPositions(lines, top + SIDE),
  );
  assertPlayable(maze, inRowsFrom({ line: top + 1, column: 1 }));
  return { maze, warnings: [], replay: null };
}
