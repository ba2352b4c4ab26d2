import type { Maze, Point, Word } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { areaOfWord, cellsOf, contains, encloses, offset, shifted, type Area } from './area';
import { glyphAt, interiorOf, paint, place, tidied, type Placement } from './grid';
import { areaOfRegion, isSameRegion, mapRegions, shiftedRegion, type Regions } from './regions';
import { isSameWord, withoutTwins } from './words';

/** A part of a maze, with the words, tips and rooms that lie wholly in it. */
export interface Piece extends Regions {
  /** Where it was taken from. */
  area: Area;
  cells: Placement[];
  /** Their gates may lie outside the area. */
  words: Word[];
  /** The words outside the area that have gates in it, with only those gates. */
  openers: Word[];
}

function withGatesIn(area: Area, word: Word): Word {
  return { ...word, opens: word.opens.filter((gate) => contains(area, gate)) };
}

/** A piece that remembers its links to the rest of the maze, as one that is cut must. */
export function liftArea(maze: Maze, area: Area): Piece {
  const isInside = (word: Word): boolean => encloses(area, areaOfWord(word));
  return {
    area,
    cells: cellsOf(area).map((cell) => ({ ...cell, glyph: glyphAt(maze, cell) })),
    words: maze.words.filter(isInside),
    openers: maze.words
      .filter((word) => !isInside(word))
      .map((word) => withGatesIn(area, word))
      .filter(({ opens }) => opens.length > 0),
    ...mapRegions(maze, (list) => list.filter((region) => encloses(area, areaOfRegion(region)))),
  };
}

/** The piece without its links to the maze that it came from. */
export function unlinked(piece: Piece): Piece {
  return { ...piece, words: piece.words.map((word) => withGatesIn(piece.area, word)), openers: [] };
}

export function copyArea(maze: Maze, area: Area): Piece {
  return unlinked(liftArea(maze, area));
}

/** Leaves floor, and removes the words that lie wholly in the area. */
export function clearArea(maze: Maze, area: Area): Maze {
  const cleared = paint(maze, cellsOf(area), FLOOR_GLYPH);
  const words = cleared.words.filter((word) => !encloses(area, areaOfWord(word)));
  return words.length === cleared.words.length ? cleared : { ...cleared, words };
}

/** Removes all that a piece of this area holds. */
export function cutArea(maze: Maze, area: Area): Maze {
  const regions = mapRegions(maze, (list) => list.filter((region) => !encloses(area, areaOfRegion(region))));
  return { ...clearArea(maze, area), ...regions };
}

export function shiftedWord(word: Word, by: Point): Word {
  return { ...word, at: shifted(word.at, by), opens: word.opens.map((gate) => shifted(gate, by)) };
}

/** Gates in the area go along with it, and those that it comes to cover are lost. */
function gatesAfterMove({ opens }: Word, area: Area, by: Point): Point[] {
  return opens.flatMap((gate) => {
    if (contains(area, gate)) return [shifted(gate, by)];
    return contains(shifted(area, by), gate) ? [] : [gate];
  });
}

/** Whatever does not fit inside the border is left out, and nothing that is already there is doubled. */
export function pastePiece(maze: Maze, piece: Piece, at: Point): Maze {
  const by = offset(piece.area, at);
  const interior = interiorOf(maze);
  const pasted = place(
    maze,
    piece.cells.map((cell) => shifted(cell, by)),
  );
  const relinked = (word: Word): Word => ({ ...word, opens: gatesAfterMove(word, piece.area, by) });
  const words = withoutTwins([
    ...pasted.words,
    ...piece.words
      .map((word) => ({ ...relinked(word), at: shifted(word.at, by) }))
      .filter((word) => encloses(interior, areaOfWord(word))),
    ...piece.openers.filter((opener) => pasted.words.some((word) => isSameWord(word, opener))).map(relinked),
  ]);
  const regions = mapRegions(maze, (list, kind) => [
    ...list,
    ...piece[kind]
      .map((region) => shiftedRegion(region, by))
      .filter((region) => encloses(interior, areaOfRegion(region)))
      .filter((region) => !list.some((other) => isSameRegion(region, other))),
  ]);
  return tidied({ ...pasted, words, ...regions });
}

/** Moves an area's corner to `to`. The words, gates, tips and rooms in it go along, and keep their links to those outside. */
export function moveArea(maze: Maze, area: Area, to: Point): Maze {
  const by = offset(area, to);
  if (by.x === 0 && by.y === 0) return maze;
  const { cells } = copyArea(maze, area);
  const { grid } = place(maze, [
    ...cells.map((cell) => ({ ...cell, glyph: FLOOR_GLYPH })),
    ...cells.map((cell) => shifted(cell, by)),
  ]);
  const words = maze.words.map((word) => ({
    ...word,
    at: encloses(area, areaOfWord(word)) ? shifted(word.at, by) : word.at,
    opens: gatesAfterMove(word, area, by),
  }));
  const regions = mapRegions(maze, (list) =>
    list.map((region) => (encloses(area, areaOfRegion(region)) ? shiftedRegion(region, by) : region)),
  );
  return tidied({ ...maze, grid, words: withoutTwins(words), ...regions });
}
