import type { Maze } from '../maze/maze';
import { FLOOR_GLYPH, isLetter, kindOfCode } from '../maze/objects';
import { RULE_SETS } from '../maze/rule-sets';

/** A room's grid as one character code a cell, which is quick to copy and to change. */
export type Layout = Uint8Array;

/** What fits one screen, with its border. */
export const MAX_ROOM_WIDTH = 13;
export const MAX_ROOM_HEIGHT = 11;
/** The search keeps a cell in a byte. */
export const MAX_CELLS = 255;

export const codeOf = (glyph: string): number => glyph.charCodeAt(0);
export const FLOOR_CODE = codeOf(FLOOR_GLYPH);
export const WALL_CODE = codeOf('#');
export const EXIT_CODE = codeOf('>');

export function layoutOf(grid: readonly string[]): Layout {
  return Uint8Array.from(grid.join(''), codeOf);
}

export function rowsOf(layout: Layout, width: number): string[] {
  const glyphs = String.fromCharCode(...layout);
  return Array.from({ length: layout.length / width }, (_, y) => glyphs.slice(y * width, (y + 1) * width));
}

export function isLetterCode(code: number): boolean {
  const kind = kindOfCode(code);
  return kind !== undefined && isLetter(kind);
}

export function isSearchable({ grid, rules }: Maze): boolean {
  const { settles, hasWords } = RULE_SETS[rules];
  return settles && hasWords && grid.length * grid[0].length <= MAX_CELLS;
}

/** Steps between two cells, with nothing in the way. */
export function cellsApart(width: number, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}
