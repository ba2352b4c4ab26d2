import { glyphOf } from '../../src/maze/board';
import type { Maze } from '../../src/maze/maze';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { cellOf, pointOf } from '../../src/maze/status';
import { FLOOR, type MazeWorld } from '../../src/maze/world';
import { Search, type Goal } from '../../src/solver/search';
import { puzzlesOf, type Puzzle } from './puzzles';
import { isPuzzlePiece } from './turns';

const POSITIONS_A_TRY = 2000;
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
function goalOf(puzzle: Puzzle, before: MazeWorld, after: MazeWorld): Goal {
  const cells = [...new Set(puzzle.cells.map((point) => cellOf(before, point)))];
  const wanted = cells.map((cell) => pieceAt(after, cell));
  const fixed = bystanders(before, puzzle).filter(([entity, cell]) => after.Position.cell[entity] === cell);
  return {
    isReached: (world) => cells.every((cell, index) => pieceAt(world, cell) === wanted[index]),
    estimate: (world) =>
      fixed.every(([entity, cell]) => world.Position.cell[entity] === cell) ? 0 : Infinity,
  };
}

/**
 * The positions that the solver's search files, with no estimate to guide it, as it does each puzzle of the
 * stored solution again. Whenever a try fails it is given the solution's next step, and tries afresh from there.
 * That grades puzzles which are too big to search, where a plain cap would score them all alike.
 */
export function effortOf(maze: Maze): number {
  const world = createMazeWorld(maze);
  const after = createMazeWorld(maze);
  let effort = 0;
  for (const puzzle of puzzlesOf(maze)) {
    playAll(after, puzzle.steps.join(''));
    const goal = goalOf(puzzle, world, after);
    let isFound = false;
    for (const moves of puzzle.steps) {
      if (!isFound) {
        const search = new Search(world, goal, { weight: 0 });
        while (search.positions < POSITIONS_A_TRY && search.advance(1) === 'searching');
        effort += search.positions;
        isFound = search.moves !== null;
      }
      playAll(world, moves);
    }
  }
  return effort;
}
