import { absorb } from '../game/history';
import { fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { readRecord, recordIds, type RecordKind } from '../platform/records';
import { GameSchema, migrateGame, packHistory, unpackHistory, type SavedGame } from './game-format';

export type { SavedGame };

export interface Progress {
  status: SavedGame['status'];
  /** How many moves of the line in play have been played. */
  moves: number;
  playedAt: number;
}

export function progressOf({ status, cursor, playedAt }: SavedGame): Progress {
  return { status, moves: cursor, playedAt };
}

/** How far a game is under way. A win is kept elsewhere, and leaves nothing to go on with. */
export function movesUnderWay({ status, cursor }: SavedGame): number {
  return status === 'won' ? 0 : cursor;
}

/**
 * One game goes on, and the other's lines are set aside in it. A game that already holds all of the other's lines is its
 * sequel, and goes on. Otherwise the one that is further under way does.
 */
function mergeGames(here: SavedGame, incoming: SavedGame): SavedGame {
  const [ours, theirs] = [unpackHistory(here), unpackHistory(incoming)];
  const [fromOurs, fromTheirs] = [absorb(ours, theirs), absorb(theirs, ours)];
  const isSequel = { ours: fromOurs === ours, theirs: fromTheirs === theirs };
  const lead =
    Number(isSequel.theirs) - Number(isSequel.ours) ||
    (isSequel.ours ? 0 : movesUnderWay(incoming) - movesUnderWay(here)) ||
    incoming.playedAt - here.playedAt;
  const [game, history] = lead > 0 ? [incoming, fromTheirs] : [here, fromOurs];
  return { ...game, ...packHistory(history), playedAt: Math.max(here.playedAt, incoming.playedAt) };
}

/** A game under way, by maze id and fingerprint, so that a changed maze never spoils or replaces one. */
export const GAMES: RecordKind<SavedGame> = {
  name: 'game',
  version: 2,
  schema: GameSchema,
  migrate: migrateGame,
  merge: mergeGames,
  isReadBack: true,
};

export function gameId(mazeId: string, maze: Maze): string {
  return `${mazeId}@${fingerprint(maze)}`;
}

export function loadGame(id: string): SavedGame | null {
  return readRecord(GAMES, id);
}

/** The games of every version of a maze. */
export function gameIdsOf(mazeId: string): string[] {
  return recordIds(GAMES, `${mazeId}@`);
}

/** A maze's games with the fingerprints of their versions, the last to be played first. */
export function gamesOf(mazeId: string): { version: string; game: SavedGame }[] {
  return gameIdsOf(mazeId)
    .flatMap((id) => {
      const game = loadGame(id);
      return game ? [{ version: id.slice(mazeId.length + 1), game }] : [];
    })
    .sort((a, b) => b.game.playedAt - a.game.playedAt);
}
