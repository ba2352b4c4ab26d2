import type { Maze, Point, Word } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { areaBetween, areaOfWord, cellsOf, contains, encloses, offset, shifted, type Area } from './area';
import { glyphAt, interiorOf, paint, place, tidied, type Placement } from './grid';

/** A copied part of a maze, with the words that lie wholly in it. */
export interface Piece {
  /** Where it was copied from. */
  area: Area;
  cells: Placement[];
  words: Word[];
}

export function copyArea(maze: Maze, area: Area): Piece {
  return {
    area,
    cells: cellsOf(area).map((cell) => ({ ...cell, glyph: glyphAt(maze, cell) })),
    words: maze.words
      .filter((word) => encloses(area, areaOfWord(word)))
      .map((word) => ({ ...word, opens: word.opens.filter((gate) => contains(area, gate)) })),
  };
}

/** Leaves floor, and removes the words that lie wholly in the area. */
export function clearArea(maze: Maze, area: Area): Maze {
  const cleared = paint(maze, cellsOf(area), FLOOR_GLYPH);
  const words = cleared.words.filter((word) => !encloses(area, areaOfWord(word)));
  return words.length === cleared.words.length ? cleared : { ...cleared, words };
}

export function shiftedWord(word: Word, by: Point): Word {
  return { ...word, at: shifted(word.at, by), opens: word.opens.map((gate) => shifted(gate, by)) };
}

/** Whatever does not fit inside the border is left out. */
export function pastePiece(maze: Maze, piece: Piece, at: Point): Maze {
  const by = offset(piece.area, at);
  const pasted = place(
    maze,
    piece.cells.map((cell) => shifted(cell, by)),
  );
  const words = piece.words
    .map((word) => shiftedWord(word, by))
    .filter((word) => encloses(interiorOf(maze), areaOfWord(word)));
  return words.length === 0 ? pasted : tidied({ ...pasted, words: [...pasted.words, ...words] });
}

/** Moves an area's corner to `to`. The words, gates and tips in it go along, and keep their links to those outside. */
export function moveArea(maze: Maze, area: Area, to: Point): Maze {
  const by = offset(area, to);
  if (by.x === 0 && by.y === 0) return maze;
  const { cells } = copyArea(maze, area);
  const { grid } = place(maze, [
    ...cells.map((cell) => ({ ...cell, glyph: FLOOR_GLYPH })),
    ...cells.map((cell) => shifted(cell, by)),
  ]);
  const covered = shifted(area, by);
  const words = maze.words.map((word) => ({
    ...word,
    at: encloses(area, areaOfWord(word)) ? shifted(word.at, by) : word.at,
    opens: word.opens.flatMap((gate) => {
      if (contains(area, gate)) return [shifted(gate, by)];
      return contains(covered, gate) ? [] : [gate];
    }),
  }));
  const tips = maze.tips.map((tip) =>
    encloses(area, areaBetween(tip.from, tip.to))
      ? { ...tip, from: shifted(tip.from, by), to: shifted(tip.to, by) }
      : tip,
  );
  return tidied({ ...maze, grid, words, tips });
}
