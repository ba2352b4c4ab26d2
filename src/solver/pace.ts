import type { MazeWorld } from '../maze/world';

const CELLS_BETWEEN_PAUSES = 16_384;
const MOST_POSITIONS = 64;

/** How many positions a search may look at before it lets the clock be read. They take longer in a large maze. */
export function positionsBetweenPauses({ grid }: MazeWorld): number {
  return Math.min(Math.ceil(CELLS_BETWEEN_PAUSES / grid.length), MOST_POSITIONS);
}
