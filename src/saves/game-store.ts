import { writeStoredMaze } from '../formats/maze-writer';
import type { History } from '../game/history';
import type { GameStore } from '../game/store';
import type { Maze } from '../maze/maze';
import type { Status } from '../maze/status';
import { updateRecord } from '../platform/records';
import { packHistory, unpackHistory, type SavedGame } from './game-format';
import { gameId, GAMES, loadGame } from './games';
import { recordWin } from './progress';

/** Two saves with the same stamp are the same save. */
function stampOf({ playedAt, attempts, attempt, cursor, aside }: SavedGame): string {
  const { id, moves, helped } = attempts[attempt];
  return [playedAt, attempts.length, aside.length, attempt, cursor, id, helped, moves].join();
}

/** Keeps one version of a maze's game, and its wins, in the player's records. */
export class StoredGame implements GameStore {
  private readonly recordId: string;
  private seen = '';
  private readonly file: string | undefined;

  constructor(
    private readonly mazeId: string,
    private readonly maze: Maze,
  ) {
    this.recordId = gameId(mazeId, maze);
    // An imported maze's id is made from its content, so it cannot be redrawn.
    this.file = mazeId.startsWith('imported/') ? undefined : writeStoredMaze(maze);
  }

  takeNews(): History | null {
    const stored = loadGame(this.recordId);
    if (!stored || stampOf(stored) === this.seen) return null;
    this.seen = stampOf(stored);
    return unpackHistory(stored);
  }

  save(history: History, status: Status): void {
    const saved = updateRecord(GAMES, this.recordId, (stored) => ({
      ...packHistory(history),
      status,
      // Later than the last save, even if the clock has been put back.
      playedAt: Math.max(Date.now(), (stored?.playedAt ?? 0) + 1),
      maze: this.file,
    }));
    this.seen = stampOf(saved);
  }

  recordWin(moves: string, isHelped: boolean): void {
    recordWin(this.mazeId, this.maze, moves, isHelped);
  }
}
