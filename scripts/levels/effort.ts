import { glyphOf } from '../../src/maze/board';
import type { Maze } from '../../src/maze/maze';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { cellOf, pointOf } from '../../src/maze/status';
import { FLOOR, type MazeWorld } from '../../src/maze/world';
import { Search, type Goal } from '../../src/solver/search';
import { puzzlesOf, type Puzzle } from './puzzles';
import { isPuzzlePiece, turnsOf } from './turns';

/** One sprawling puzzle must not outweigh all the rest, or hold up the report. */
const MOST_POSITIONS = 5000;
const MARGIN = 2;

function pieceAt(world: MazeWorld, cell: number): string {
  const glyph = glyphOf(world, world.grid[cell]);
  return isPuzzlePiece(glyph) ? glyph : '';
}

/** The objects that stand well away from a puzzle, each with its cell. */
function bystanders(world: MazeWorld, { cells }: Puzzle): [entity: number, cell: number][] {
  const isNear = (cell: number): boolean => {
    const { x, y } = pointOf(world, cell);
    return cells.some((point) => Math.abs(point.x - x) <= MARGIN && Math.abs(point.y - y) <= MARGIN);
  };
  return Array.from(world.grid, (entity, cell): [number, number] => [entity, cell]).filter(
    ([entity, cell]) =>
      entity !== FLOOR && !world.Wall.present[entity] && pieceAt(world, cell) && !isNear(cell),
  );
}

/** To leave the puzzle's cells as they are in `after`, without disturbing the rest of the maze. */
function goalOf(puzzle: Puzzle, before: MazeWorld, after: MazeWorld, stops: number[]): Goal {
  const cells = [...new Set(puzzle.cells.map((point) => cellOf(before, point)))];
  const wanted = cells.map((cell) => pieceAt(after, cell));
  const fixed = bystanders(before, puzzle).filter(([entity, cell]) => after.Position.cell[entity] === cell);
  return {
    stops,
    isReached: (world) => cells.every((cell, index) => pieceAt(world, cell) === wanted[index]),
    estimate: (world) =>
      fixed.every(([entity, cell]) => world.Position.cell[entity] === cell) ? 0 : Infinity,
  };
}

/**
 * The positions that the solver's search files, with no estimate to guide it, as it does each puzzle of the
 * stored solution again. A shield may wait wherever the solution leaves one waiting during that puzzle.
 */
export function effortOf(maze: Maze): number {
  const waits: { index: number; cell: number }[] = [];
  for (const { index, world } of turnsOf(maze)) {
    if (maze.solution[index] !== 's') continue;
    for (const shield of world.shields.subarray(1)) waits.push({ index, cell: world.Position.cell[shield] });
  }
  const before = createMazeWorld(maze);
  const after = createMazeWorld(maze);
  let effort = 0;
  for (const puzzle of puzzlesOf(maze)) {
    const moves = maze.solution.slice(puzzle.start, puzzle.end);
    playAll(after, moves);
    const near = new Set(puzzle.cells.map((point) => cellOf(before, point)));
    const stops = waits
      .filter(({ index }) => index >= puzzle.start && index < puzzle.end)
      .map(({ cell }) => cell)
      .filter((cell) => before.offsets.some((offset) => near.has(cell + offset)));
    const search = new Search(before, goalOf(puzzle, before, after, stops), { weight: 0 });
    while (search.positions < MOST_POSITIONS && search.advance(1) === 'searching');
    effort += Math.min(search.positions, MOST_POSITIONS);
    playAll(before, moves);
  }
  return effort;
}
