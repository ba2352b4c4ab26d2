import type { Maze } from '../../maze/maze';
import type { Arrival } from '../../platform/address';
import type { MazeEntry } from '../../saves/library';
import type { ButtonSpec } from '../../ui/button';

/** Why a maze is open, and what surrounds it. */
export interface Visit extends Arrival {
  maze: Maze;
  /** What the game and its wins are filed under. Without it nothing is stored. */
  id?: string;
  /** Set for a maze of the menu, which has a number and a next maze. Its `maze` is the latest version. */
  entry?: MazeEntry;
  /** How the prompt leaves. The menu, if absent. */
  leave?: { label: string; run: () => void };
  /** A card over the board, until the first move. */
  card?: { text: string; offers: ButtonSpec[] };
  /** More buttons for the prompt. */
  offers?: () => ButtonSpec[];
  onWin?: (moves: string) => void;
}
