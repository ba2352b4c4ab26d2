import type { MazeWorld } from '../maze/world';

/** True if some word wants this letter in this cell. */
export function isOwnBlank({ words }: MazeWorld, cell: number, code: number): boolean {
  for (let word = 0; word < words.length; word++) {
    const { cells, codes } = words[word];
    for (let index = 0; index < cells.length; index++)
      if (cells[index] === cell && codes[index] === code) return true;
  }
  return false;
}
