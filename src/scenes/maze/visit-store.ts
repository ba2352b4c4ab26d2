import type { History } from '../../game/history';
import type { GameStore } from '../../game/store';
import type { Status } from '../../maze/status';
import { StoredGame } from '../../saves/game-store';
import { standingOf } from '../../saves/progress';
import type { Visit } from './visit';

/** Stores a visit's game, if it has an id, and reports its wins. */
export class VisitStore implements GameStore {
  /** The length of the best win before the latest one, or null if there was none. */
  previousBest: number | null = null;
  /** True once the maze has been won in this visit. */
  hasWon = false;
  readonly stored: StoredGame | null;
  /** The history as it was last saved, which is all that there is of a game with no id. */
  latest: History | undefined;
  private carried: History | null;

  constructor(private readonly visit: Visit) {
    this.stored = visit.id ? new StoredGame(visit.id, visit.maze) : null;
    this.latest = visit.history;
    this.carried = visit.history ?? null;
    if (visit.showsWin) this.noteWin();
  }

  /** The player's shortest win of this version of the maze. */
  get best(): string | null {
    const { id, maze } = this.visit;
    const standing = id ? standingOf(id, maze) : null;
    return standing?.best && !standing.isBestOutdated ? standing.best.moves : null;
  }

  takeNews(): History | null {
    const { carried } = this;
    this.carried = null;
    return this.stored?.takeNews() ?? carried;
  }

  save(history: History, status: Status): void {
    this.latest = history;
    this.stored?.save(history, status);
  }

  recordWin(moves: string, isHelped: boolean): void {
    this.noteWin();
    this.stored?.recordWin(moves, isHelped);
    this.visit.onWin?.(moves);
  }

  private noteWin(): void {
    this.hasWon = true;
    this.previousBest = this.best?.length ?? null;
  }
}
