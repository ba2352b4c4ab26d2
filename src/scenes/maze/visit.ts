import type { Maze } from '../../maze/maze';
import { navigate } from '../../platform/address';
import type { MazeEntry } from '../../saves/library';
import type { ButtonSpec } from '../../ui/button';

/** Why a maze is open, and what surrounds it. */
export interface Visit {
  maze: Maze;
  /** What the game and its wins are filed under. Without it nothing is stored. */
  id?: string;
  /** Set for a maze of the menu, which has a number and a next maze. */
  entry?: MazeEntry;
  /** Moves to show as a replay on opening. `isOwn` means that continuing from them does not count as help. */
  watch?: { moves: string; isOwn: boolean };
  /** Shown once, on opening. */
  notice?: string;
  /** How the prompt leaves. The menu, if absent. */
  leave?: { label: string; run: () => void };
  /** More buttons for the prompt. */
  offers?: () => ButtonSpec[];
  onWin?: (moves: string) => void;
}

let arranged: Partial<Visit> = {};

/** Opens a maze of the menu at its own address, with more to the visit than an address can say. */
export function visitAt(address: string, details: Partial<Visit>): void {
  arranged = details;
  navigate(address);
}

export function visitTo(entry: MazeEntry): Visit {
  const visit = { maze: entry.maze, id: entry.id, entry, ...arranged };
  arranged = {};
  return visit;
}
