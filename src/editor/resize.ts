import { MAX_SIDE, MIN_SIDE, type Maze } from '../maze/maze';
import { areaOfWord, encloses, overlaps, shifted } from './area';
import { copyArea, shiftedWord } from './pieces';
import { emptyMaze, interiorOf, place, sizeOf, tidied } from './grid';
import { areaOfRegion, clampedRegion, mapRegions, shiftedRegion } from './regions';

export const EDGES = ['left', 'right', 'top', 'bottom'] as const;
export type Edge = (typeof EDGES)[number];

/**
 * Moves one edge out by `count` cells, or in if it is negative, as far as the limits of size allow. Words, tips and
 * rooms stay with their cells, and go when those are cut off.
 */
export function moveEdge(maze: Maze, edge: Edge, count: number): Maze {
  const size = sizeOf(maze);
  const side = edge === 'left' || edge === 'right' ? 'width' : 'height';
  const growth = Math.max(MIN_SIDE, Math.min(MAX_SIDE, size[side] + count)) - size[side];
  if (growth === 0) return maze;
  size[side] += growth;

  const by = { x: edge === 'left' ? growth : 0, y: edge === 'top' ? growth : 0 };
  const frame = emptyMaze(size.width, size.height);
  const interior = interiorOf(frame);
  const whole = { x: 0, y: 0, ...size };
  const cells = copyArea(maze, interiorOf(maze)).cells.map((cell) => shifted(cell, by));
  const words = maze.words
    .map((word) => shiftedWord(word, by))
    .filter((word) => growth > 0 || encloses(interior, areaOfWord(word)));
  const regions = mapRegions(maze, (list) =>
    list
      .map((region) => shiftedRegion(region, by))
      .filter((region) => growth > 0 || overlaps(areaOfRegion(region), interior))
      .map((region) => clampedRegion(region, whole)),
  );
  return tidied({ ...maze, grid: place(frame, cells).grid, words, ...regions });
}
