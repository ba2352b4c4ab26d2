import type { Game } from '../../game/game';
import type { Board } from '../board/board';
import type { MazeTexts } from '../maze/maze-texts';

/** What hints need of the screen that they are given on. */
export interface HintHost {
  readonly game: Game;
  readonly board: Board;
  /** Where their cards go. */
  readonly cards: HTMLElement;
  readonly texts: MazeTexts;
  /** Performs an action of play, as its key would. */
  act(action: 'hint' | 'rewind'): void;
  readonly closed: AbortSignal;
}
