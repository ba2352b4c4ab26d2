import * as v from 'valibot';
import { fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { readRecord, recordIds, updateRecord, type RecordKind } from '../platform/records';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const GameSchema = v.pipe(
  v.object({
    /** See `Bookmark`. */
    log: v.pipe(v.string(), v.regex(/^[lrudsR]*$/)),
    cursor: Count,
    /** The attempts, counted by the restarts before them, in which the player had help. */
    helped: v.array(Count),
    status: v.picklist(['playing', 'won', 'lost']),
    playedAt: v.number(),
  }),
  v.check(({ log, cursor }) => cursor <= log.length),
);

export type SavedGame = v.InferOutput<typeof GameSchema>;

/** The later game goes on. The other is put before it as an earlier attempt, where undo still reaches it. */
function joinGames(here: SavedGame, incoming: SavedGame): SavedGame {
  const [earlier, later] = incoming.playedAt > here.playedAt ? [here, incoming] : [incoming, here];
  const past = earlier.log.slice(0, earlier.cursor);
  if (`R${later.log}`.includes(`R${past}`)) return later;
  const attempts = past.split('R').length;
  return {
    ...later,
    log: `${past}R${later.log}`,
    cursor: past.length + 1 + later.cursor,
    helped: [
      ...earlier.helped.filter((attempt) => attempt < attempts),
      ...later.helped.map((attempt) => attempt + attempts),
    ],
  };
}

/** A game under way, by maze id and fingerprint, so that a changed maze never spoils or replaces one. */
export const GAMES: RecordKind<SavedGame> = {
  name: 'game',
  version: 1,
  schema: GameSchema,
  merge: joinGames,
};

export function gameId(mazeId: string, maze: Maze): string {
  return `${mazeId}@${fingerprint(maze)}`;
}

export function loadGame(id: string): SavedGame | null {
  return readRecord(GAMES, id);
}

/** How far the attempt in play has got. */
export function progressOf({ log, cursor, status, playedAt }: SavedGame): {
  status: SavedGame['status'];
  moves: number;
  playedAt: number;
} {
  return { status, moves: cursor - log.slice(0, cursor).lastIndexOf('R') - 1, playedAt };
}

/** `seenAt` is the `playedAt` that this page last read or wrote. If another tab has played since, its game is kept too. */
export function saveGame(id: string, game: SavedGame, seenAt: number): SavedGame {
  return updateRecord(GAMES, id, (stored) => {
    if (!stored || stored.playedAt === seenAt) return game;
    return joinGames({ ...game, playedAt: Math.max(game.playedAt, stored.playedAt) }, stored);
  });
}

/** The games of every version of a maze. */
export function gameIdsOf(mazeId: string): string[] {
  return recordIds(GAMES).filter((id) => id.startsWith(`${mazeId}@`));
}
