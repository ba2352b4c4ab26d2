import { hueOf } from '../maze/hue';
import { isMessageId, pageLanguage, t } from '../messages/translate';
import { shownTitle } from '../messages/untitled';
import { findPack, PACKS } from '../packs/packs';
import type { MazeSummary } from '../packs/summary';
import { translationOf } from '../packs/translations';
import type { Group } from './groups';
import { importedId, keptMazes, type KeptMaze } from './kept';
import { standingOfVersion } from './progress';

// What the menu lists, without any maze being loaded. library.ts has the mazes themselves.

/** A pack's id, or 'imported' for the player's own mazes. */
export type MazeSet = string;

export const SETS: readonly MazeSet[] = [...PACKS.map(({ id }) => id), 'imported'];

/** The campaign of rooms. It has a map of its own, and the other sets are on the menu's shelf. */
export const ROOMS: MazeSet = 'rooms';
export const SHELVED_SETS = SETS.filter((set) => set !== ROOMS);

export interface MazePlace {
  /** "xor/3" or "imported/KEY". Progress is filed under it, and the maze's address ends with it. */
  id: string;
  set: MazeSet;
  /** A bundled maze's number, or an imported one's key. */
  key: string;
}

export interface Listing extends MazePlace, MazeSummary {
  /** Its place in its pack. A single maze has none. */
  number?: number;
  group?: Group;
}

/** A manifest gives a message id, or else the text itself. */
export function packText(wording: string): string {
  return isMessageId(wording) ? t(wording) : wording;
}

export function setName(set: MazeSet): string {
  return packText(findPack(set)?.name ?? 'pack.imported.name');
}

/** Leaves out mazes that have no summary yet: see `mendKeptMazes`. */
export function keptListings(kept: readonly KeptMaze[]): Listing[] {
  return kept.flatMap(({ key, summary, group }) => {
    const number = group && group.keys.indexOf(key) + 1;
    if (!summary) return [];
    // The colour comes from the title as it is stored.
    const shown = { title: shownTitle(summary.title), hue: hueOf(summary) };
    return { ...summary, ...shown, id: importedId(key), set: 'imported', key, number, group };
  });
}

export function listingsOf(set: MazeSet): Listing[] {
  if (set === 'imported') return keptListings(keptMazes());
  const mazes = findPack(set)?.mazes ?? [];
  return mazes.map((maze) => {
    const id = `${set}/${maze.key}`;
    const title = translationOf(pageLanguage(), id, maze.title) ?? maze.title;
    return { ...maze, title, id, set, number: Number(maze.key) };
  });
}

export function isSetFinished(set: MazeSet): boolean {
  return listingsOf(set).every((listing) => standingOfVersion(listing.id, listing).best);
}

export function addressOf({ id }: { id: string }): string {
  return `#/maze/${id}`;
}
