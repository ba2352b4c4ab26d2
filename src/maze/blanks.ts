import type { Maze } from './maze';
import { kindOf } from './objects';
import { QUARTERS } from './quarters';

/** The quarters, as bits, whose blanks show from the start, because the maze has no map piece to reveal them. */
export function quartersWithoutPiece({ grid }: Pick<Maze, 'grid'>): number {
  let quarters = QUARTERS.reduce<number>((all, quarter) => all | quarter, 0);
  for (const row of grid) for (const glyph of row) quarters &= ~(kindOf(glyph)?.mapPiece ?? 0);
  return quarters;
}
