import { DELTA_X, DELTA_Y, DOWN, LEFT, RIGHT, UP, type Direction } from '../maze/directions';
import { wordCells, type Maze, type Point } from '../maze/maze';
import { hasBomb, isLetter, kindOf } from '../maze/objects';
import { contains } from './area';
import { glyphAt, interiorOf } from './grid';

// A file with such a word opens, as it always has, but can never be won. So the editor objects, and the reader does not.

export interface BlockedWord {
  index: number;
  /** The first blank that can never be filled. */
  cell: Point;
  by: 'border' | 'object';
}

/** True for what only a blast can take away. */
function isFixture(glyph: string): boolean {
  const kind = kindOf(glyph);
  return Boolean(kind?.wall ?? kind?.teleport ?? kind?.exit);
}

/** True for a letter in a corner that it cannot fall out of, and that no hit turns into another. */
function isWedged(maze: Maze, cell: Point): boolean {
  const kind = kindOf(glyphAt(maze, cell));
  if (!kind || !isLetter(kind) || kind.flips) return false;
  const isShut = (way: Direction): boolean =>
    isFixture(glyphAt(maze, { x: cell.x + DELTA_X[way], y: cell.y + DELTA_Y[way] }));
  const isCornered = (isShut(LEFT) || isShut(RIGHT)) && (isShut(UP) || isShut(DOWN));
  return isCornered && (kind.gravitates === undefined || isShut(kind.gravitates));
}

/** The words that are certain never to be spelt. Where there is a bomb, it is given the benefit of the doubt. */
export function* blockedWords(maze: Maze): Generator<BlockedWord> {
  const interior = interiorOf(maze);
  const cells = maze.grid.join('');
  const canBlast = hasBomb(cells);
  const isForGood = (cell: Point): boolean => {
    const glyph = glyphAt(maze, cell);
    // A maze whose only exit is blown up is lost.
    if (kindOf(glyph)?.exit && cells.indexOf(glyph) === cells.lastIndexOf(glyph)) return true;
    return !canBlast && (isFixture(glyph) || isWedged(maze, cell));
  };
  for (const [index, word] of maze.words.entries()) {
    const blanks = wordCells(word);
    // One that runs off the grid is a problem of the file already.
    if (blanks.some((cell) => glyphAt(maze, cell) === '')) continue;
    const onBorder = blanks.find((cell) => !contains(interior, cell));
    const onObject = blanks.find((cell, at) => glyphAt(maze, cell) !== word.spelling[at] && isForGood(cell));
    if (onBorder) yield { index, cell: onBorder, by: 'border' };
    else if (onObject) yield { index, cell: onObject, by: 'object' };
  }
}
