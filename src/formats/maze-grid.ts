import { FLOOR_GLYPH } from '../maze/objects';
import { FormatError, type Place } from './reading';

const isContent = (line: string): boolean => /^\s*[^\s;]/.test(line);

/** The rows from the `grid:` line at `gridIndex` up to `end`, without the comments above and below them. */
export function readGrid(
  lines: readonly string[],
  gridIndex: number,
  end: number,
): { grid: string[]; origin: Place } {
  const below = lines.slice(gridIndex + 1, end);
  const top = below.findIndex(isContent);
  if (top < 0) throw new FormatError({ line: gridIndex + 1, column: 1 }, { code: 'noRows' });
  const rows = below.slice(top, below.findLastIndex(isContent) + 1);
  const line = gridIndex + top + 2;
  const key = rows.findIndex((row) => /^\s*[a-z]+\s*:/i.test(row));
  const stray = key >= 0 ? key : rows.findIndex((row) => /^\s*;/.test(row));
  if (stray >= 0) throw new FormatError({ line: line + stray, column: 1 }, { code: 'gridNotLast' });
  const blank = rows.indexOf('');
  if (blank >= 0) throw new FormatError({ line: line + blank, column: 1 }, { code: 'blankInGrid' });

  // Every row starts with a wall, so white space that all of them start with is only an indent.
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const grid = rows.map((row) =>
    row
      .slice(indent)
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[ \u00a0]/g, FLOOR_GLYPH),
  );
  return { grid, origin: { line, column: indent + 1 } };
}
