import type { Maze } from './maze';

/** 32-bit FNV-1a. Stored data is filed under these hashes, so they must never change. */
export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function digest(text: string): string {
  const first = hashText(text);
  return [first, hashText(text, first)].map((hash) => hash.toString(36).padStart(7, '0')).join('');
}

/** The same for two mazes on which every move list plays the same. Titles, clues and hints do not count. */
export function fingerprint({ rules, moves, start, grid, words }: Maze): string {
  const targets = words.map(({ spelling, at, direction, opens }) => [
    spelling,
    at.x,
    at.y,
    direction,
    opens.map(({ x, y }) => [x, y]),
  ]);
  return digest(JSON.stringify([rules, moves, start, grid, targets]));
}
