import type { Chapter } from '../packs/manifest';
import { chapterOf, findPack } from '../packs/packs';
import { recordIds } from '../platform/records';
import { GAMES, loadGame, movesUnderWay } from './games';
import { standingOfVersion } from './progress';
import { listingsOf, ROOMS, SETS, type Listing } from './shelves';

// Where the player stands in the rooms, and where to go on.

export const ROOM_MAP = '#/rooms';

export interface RoomChapter extends Chapter {
  number: number;
  rooms: Listing[];
}

export function roomChapters(): RoomChapter[] {
  const pack = findPack(ROOMS)!;
  const rooms = listingsOf(ROOMS);
  return pack.chapters
    .map((chapter, index) => ({
      ...chapter,
      number: index + 1,
      rooms: rooms.filter(({ key }) => chapterOf(pack, key) === chapter),
    }))
    .filter((chapter) => chapter.rooms.length > 0);
}

export function isWon(listing: Listing): boolean {
  return standingOfVersion(listing.id, listing).best !== null;
}

export function findListing(id: string): Listing | undefined {
  return listingsOf(id.split('/')[0]).find((listing) => listing.id === id);
}

/** The other rooms, from the one after `id` round to the one before it. Every room, if `id` is not one. */
export function roomsAfter(id = ''): Listing[] {
  const rooms = listingsOf(ROOMS);
  const place = rooms.findIndex((room) => room.id === id);
  return [...rooms.slice(place + 1), ...rooms.slice(0, Math.max(0, place))];
}

export function nextUnsolvedRoom(after?: string): Listing | undefined {
  return roomsAfter(after).find((room) => !isWon(room));
}

export interface Resumption {
  listing: Listing;
  /** How many moves of it have been played. */
  moves: number;
}

/** The games of the menu's mazes, the last to be played first. */
export function latestGames(): { id: string; moves: number; playedAt: number }[] {
  return recordIds(GAMES)
    .filter((id) => SETS.includes(id.split('/')[0]))
    .flatMap((id) => {
      const game = loadGame(id);
      return game ? { id: id.split('@')[0], moves: movesUnderWay(game), playedAt: game.playedAt } : [];
    })
    .sort((a, b) => b.playedAt - a.playedAt);
}

/**
 * Where Continue leads: the game last under way, or else the next unsolved room, or else any unsolved maze. A room
 * that was left for later ones does not call the player back. Null if everything is solved.
 */
export function resumption(): Resumption | null {
  const games = latestGames();
  const lastRoom = games.find(({ id }) => id.startsWith(`${ROOMS}/`));
  for (const game of games) {
    const listing = (game.moves > 0 || game === lastRoom) && findListing(game.id);
    if (!listing) continue;
    if (game.moves > 0 && (listing.set !== ROOMS || game === lastRoom)) return { listing, moves: game.moves };
    const room = game === lastRoom && (isWon(listing) ? nextUnsolvedRoom(listing.id) : listing);
    if (room) return { listing: room, moves: games.find(({ id }) => id === room.id)?.moves ?? 0 };
  }
  const listing = nextUnsolvedRoom() ?? SETS.flatMap(listingsOf).find((maze) => !isWon(maze));
  return listing ? { listing, moves: 0 } : null;
}
