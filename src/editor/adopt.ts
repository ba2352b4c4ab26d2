import type { Maze } from '../maze/maze';
import { cellsOf, contains } from './area';
import { emptyMaze, glyphAt, interiorOf, place, sizeOf } from './grid';
import { clampedRegion, mapRegions } from './regions';

/**
 * An unfinished maze from a file, as a draft. What the editor has no tool for is mended here: the border becomes wall,
 * a second copy of a shield goes, and so does whatever lies off the grid.
 */
export function adopted(maze: Maze): Maze {
  const whole = { x: 0, y: 0, ...sizeOf(maze) };
  const cells = cellsOf(interiorOf(maze)).map((cell) => ({ ...cell, glyph: glyphAt(maze, cell) }));
  return {
    ...maze,
    grid: place(emptyMaze(whole.width, whole.height), cells).grid,
    words: maze.words
      .filter(({ at }) => contains(whole, at))
      .map((word) => ({ ...word, opens: word.opens.filter((gate) => contains(whole, gate)) })),
    ...mapRegions(maze, (list) => list.map((region) => clampedRegion(region, whole))),
  };
}
