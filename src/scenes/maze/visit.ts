import type { Material } from '../../art/material';
import type { History } from '../../game/history';
import type { Maze } from '../../maze/maze';
import type { Arrival } from '../../platform/address';
import type { MazeEntry } from '../../saves/library';
import type { ButtonSpec } from '../../ui/button';
import type { Child } from '../../ui/dom';

/** Why a maze is open, and what surrounds it. */
export interface Visit extends Arrival {
  maze: Maze;
  /** What the game and its wins are filed under. Without it nothing is stored. */
  id?: string;
  /** Set for a maze of the menu, which has a number and a next maze. Its `maze` is the latest version. */
  entry?: MazeEntry;
  /** The id of the maze that this is a version of, where there is no `entry`. */
  versionOf?: string;
  /** The language of its words, where that is known of a maze that is not bundled. */
  wordLanguage?: string;
  /** How the prompt leaves. The menu, if absent. */
  leave?: { label: string; run: () => void };
  /** A card over the board, until the first move. */
  card?: { text: string; offers: ButtonSpec[] };
  /** More buttons for the prompt. */
  offers?: () => ButtonSpec[];
  /** Asked each time that the win is shown. `main` is its one button, and `line` stands above that. */
  win?: (isFirstWin: boolean) => { main?: ButtonSpec; line?: Child };
  /** Ways on for a player who is stuck, which the prompt offers near its top. */
  detours?: (isWon: boolean) => ButtonSpec[];
  /** Shows no loops unasked, since they would tell which behaviours the solution uses. */
  teachesNothing?: boolean;
  /** Shown beside the title. */
  subtitle?: string;
  /** Stands in the clue line until the maze's words are spelt. */
  task?: { label: string; text: string };
  /** What the walls and the floor are made of, if not the usual stone. */
  material?: Material;
  /** For a game that is stored nowhere: the history that it goes on from. */
  history?: History;
  /** Closes this visit and opens it again with `state`, after a change of language. */
  remake?: (state: Arrival & Pick<Visit, 'history'>) => void;
  onWin?: (moves: string) => void;
}
