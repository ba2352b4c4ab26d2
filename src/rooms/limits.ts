import type { Maze } from '../maze/maze';

/** The most moves that a room's par may be. */
export const MAX_PAR = 80;
const LEAST_GENEROUS = 200;

/** A move limit that a player who wanders and experiments will not meet. */
export function generousLimit(par: number): number {
  return Math.max(LEAST_GENEROUS, Math.ceil((par * 6) / 50) * 50);
}

/** True for a room with a tight limit and masks that extend it. */
export function limitIsPuzzle({ moves, grid }: Maze): boolean {
  return moves < LEAST_GENEROUS && grid.some((row) => row.includes('@'));
}
