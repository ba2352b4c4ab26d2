import type { Game } from '../../game/game';
import type { Board } from '../board/board';

/** A move's first frame starts its sound, and its second tells of it. */
const SAVING_FRAME = 3;

/** Stores a move that was made while the board was busy a few frames later, or sooner if the page may be going. */
export class LateSave {
  private frames = 0;

  constructor(
    private readonly game: Game,
    board: Pick<Board, 'isAnimating'>,
    closed: AbortSignal,
  ) {
    const save = (): void => game.saveNow();
    game.canSaveWait = (): boolean => board.isAnimating && !document.hidden;
    addEventListener('pagehide', save, { signal: closed });
    addEventListener('blur', save, { signal: closed });
    document.addEventListener('visibilitychange', save, { signal: closed });
    closed.addEventListener('abort', save);
  }

  tick(): void {
    this.frames = this.game.isUnsaved ? this.frames + 1 : 0;
    if (this.frames >= SAVING_FRAME) this.game.saveNow();
  }
}
