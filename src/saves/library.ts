import { readMaze } from '../formats/read-maze';
import type { Maze, Rules } from '../maze/maze';
import { importedId, importedKeys, importedMaze } from './imported';

export type MazeSet = Rules | 'imported';

export const SET_NAMES: Readonly<Record<MazeSet, string>> = {
  xorgramana: 'XorGramana',
  xor: 'Xor',
  imported: 'Your mazes',
};

/** A maze in the menu. */
export interface MazeEntry {
  /** "xor/3" or "imported/KEY". Progress is filed under it, and the maze's address ends with it. */
  id: string;
  set: MazeSet;
  /** A bundled maze's number, or an imported one's key. */
  key: string;
  maze: Maze;
}

const FILES = import.meta.glob<string>('../../levels/*/*.maze', { import: 'default', eager: true });
const bundled = new Map<Rules, MazeEntry[]>();

function bundledEntries(set: Rules): MazeEntry[] {
  if (!bundled.has(set)) {
    const entries = Object.entries(FILES).flatMap(([path, text]) => {
      const [, folder, key] = /(\w+)\/0*(\d+)-[^/]*$/.exec(path)!;
      return folder === set ? [{ id: `${set}/${key}`, set, key, maze: readMaze(text).maze }] : [];
    });
    bundled.set(set, entries);
  }
  return bundled.get(set)!;
}

function importedEntry(key: string): MazeEntry | null {
  const maze = importedMaze(key);
  return maze && { id: importedId(key), set: 'imported', key, maze };
}

export function entriesOf(set: MazeSet): MazeEntry[] {
  return set === 'imported' ? importedKeys().flatMap((key) => importedEntry(key) ?? []) : bundledEntries(set);
}

export function findEntry(id: string): MazeEntry | null {
  const [set, key] = id.split('/');
  if (set === 'imported') return importedEntry(key);
  if (set !== 'xor' && set !== 'xorgramana') return null;
  return bundledEntries(set).find((entry) => Number(entry.key) === Number(key)) ?? null;
}

export function entryAfter({ id, set }: MazeEntry): MazeEntry | null {
  const entries = entriesOf(set);
  return entries[entries.findIndex((entry) => entry.id === id) + 1] ?? null;
}

export function addressOf({ id }: { id: string }): string {
  return `#/maze/${id}`;
}
