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

/** The quarters, as bits, that hold a word's blanks. A meeting place is no secret, and does not count. */
export function quartersOfWord(world: MazeWorld, word: Word): number {
  return wordCells(word)
    .filter((_, index) => word.spelling[index] !== ANY_SHIELD)
    .reduce((all, cell) => all | quarterOf(world, cell), 0);
}

/** The quarters, as bits, of which any one would show a hidden word. A word shows whole, or it would look shorter. */
export function quartersHiding(world: MazeWorld, word: Word): number {
  const quarters = quartersOfWord(world, word);
  return quarters & (world.counters[MAP_QUARTERS] | quartersWithoutPiece(world.maze)) ? 0 : quarters;
}
