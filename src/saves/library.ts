import { readMaze } from '../formats/read-maze';
import type { Maze } from '../maze/maze';
import { filesOf, findPack, loadPack } from '../packs/packs';
import { importedId, importedMaze } from './imported';
import { listingsOf, SETS, setName, type MazePlace, type MazeSet } from './shelves';

export { addressOf, SETS, setName, type MazeSet } from './shelves';

/** Each name is looked up when it is read, so it follows the page's language. */
export const SET_NAMES: Readonly<Record<MazeSet, string>> = Object.defineProperties(
  {},
  Object.fromEntries(SETS.map((set) => [set, { enumerable: true, get: () => setName(set) }])),
);

/** A maze in the menu. */
export interface MazeEntry extends MazePlace {
  maze: Maze;
}

const bundled = new Map<string, MazeEntry>();

/** The functions below find a pack's mazes only once this has finished. */
export async function loadSet(set: MazeSet): Promise<void> {
  const pack = findPack(set);
  if (pack) await loadPack(pack);
}

function bundledEntry(set: MazeSet, number: number): MazeEntry | null {
  const id = `${set}/${number}`;
  const pack = findPack(set);
  const text = pack && filesOf(pack)?.[pack.mazes.findIndex(({ key }) => Number(key) === number)];
  if (text && !bundled.has(id)) bundled.set(id, { id, set, key: String(number), maze: readMaze(text).maze });
  return bundled.get(id) ?? null;
}

export function findEntry(id: string): MazeEntry | null {
  const [set, key] = id.split('/');
  if (set !== 'imported') return bundledEntry(set, Number(key));
  const maze = importedMaze(key);
  return maze && { id: importedId(key), set, key, maze };
}

export function entriesOf(set: MazeSet): MazeEntry[] {
  return listingsOf(set).flatMap(({ id }) => findEntry(id) ?? []);
}

export function entryAfter({ id, set }: MazePlace): MazeEntry | null {
  const listings = listingsOf(set);
  const next = listings[listings.findIndex((listing) => listing.id === id) + 1];
  return next ? findEntry(next.id) : null;
}
