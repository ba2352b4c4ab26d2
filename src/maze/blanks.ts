import { ANY_SHIELD, wordCells, type Maze, type Word } from './maze';
import { kindOf } from './objects';
import { quarterOf, QUARTERS } from './quarters';
import { MAP_QUARTERS, type MazeWorld } from './world';

/** The quarters, as bits, whose blanks show from the start, because the maze has no map piece to reveal them. */
export function quartersWithoutPiece({ grid }: Pick<Maze, 'grid'>): number {
  let quarters = QUARTERS.reduce<number>((all, quarter) => all | quarter, 0);
  for (const row of grid) for (const glyph of row) quarters &= ~(kindOf(glyph)?.mapPiece ?? 0);
  return quarters;
}

/** The quarters, as bits, in which a word's blanks are still hidden. A meeting place is no secret. */
export function quartersHiding(world: MazeWorld, word: Word): number {
  const quarters = wordCells(word)
    .filter((_, index) => word.spelling[index] !== ANY_SHIELD)
    .reduce((all, cell) => all | quarterOf(world, cell), 0);
  return quarters & ~(world.counters[MAP_QUARTERS] | quartersWithoutPiece(world.maze));
}
