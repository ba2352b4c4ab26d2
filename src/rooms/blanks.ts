import type { MazeWorld } from '../maze/world';

/** True if some word wants this letter in this cell. */
export function isOwnBlank({ words }: MazeWorld, cell: number, code: number): boolean {
  for (const { cells, codes } of words) if (codes[cells.indexOf(cell)] === code) return true;
  return false;
}
