import { readStoredMaze } from '../formats/parse-maze';
import { fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { gamesOf, movesUnderWay } from './games';

/** The fingerprint of the latest game that is under way on an earlier version of a maze, and whether none is later. */
export function earlierVersionOf(mazeId: string, maze: Maze): { version: string; isLatest: boolean } | null {
  const games = gamesOf(mazeId);
  const current = fingerprint(maze);
  const index = games.findIndex(({ version, game }) => version !== current && movesUnderWay(game) > 0);
  return index < 0 ? null : { version: games[index].version, isLatest: index === 0 };
}

/** The maze that a stored game was played on, or null if that is not known. */
export async function mazeOfVersion(mazeId: string, version: string): Promise<Maze | null> {
  const archived = async (): Promise<Record<string, string | undefined>> =>
    (await import('../../levels/archive/version-1.json')).default;
  const file =
    gamesOf(mazeId).find((stored) => stored.version === version)?.game.maze ?? (await archived())[version];
  try {
    const maze = file ? readStoredMaze(file) : null;
    return maze && fingerprint(maze) === version ? maze : null;
  } catch {
    return null;
  }
}
