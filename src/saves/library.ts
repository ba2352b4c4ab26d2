import { parseMaze } from '../formats/parse-maze';
import type { Maze } from '../maze/maze';
import { filesOf, findPack, loadPack } from '../packs/packs';
import { importedId, importedMaze, mendKeptMazes } from './imported';
import { keptListings, listingsOf, type Listing, type MazePlace, type MazeSet } from './shelves';

export { addressOf, SETS, setName, type MazeSet } from './shelves';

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
  if (text && !bundled.has(id)) bundled.set(id, { id, set, key: String(number), maze: parseMaze(text).maze });
  return bundled.get(id) ?? null;
}

export function findEntry(id: string): MazeEntry | null {
  const [set, key] = id.split('/');
  if (set !== 'imported') return bundledEntry(set, Number(key));
  const maze = importedMaze(key);
  return maze && { id: importedId(key), set, key, maze };
}

function wholeSet(set: MazeSet): Listing[] {
  return set === 'imported' ? keptListings(mendKeptMazes()) : listingsOf(set);
}

export function entriesOf(set: MazeSet): MazeEntry[] {
  return wholeSet(set).flatMap(({ id }) => findEntry(id) ?? []);
}

/** The next maze of the same pack or group. After a single maze comes the next single one. */
export function entryAfter({ id, set }: MazePlace): MazeEntry | null {
  const listings = wholeSet(set);
  const index = listings.findIndex((listing) => listing.id === id);
  const next = listings[index + 1];
  return next && index >= 0 && next.group === listings[index].group ? findEntry(next.id) : null;
}
