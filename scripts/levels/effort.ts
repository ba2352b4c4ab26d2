import { glyphOf } from '../../src/maze/board';
import type { Maze } from '../../src/maze/maze';
import { cellOf, pointOf } from '../../src/maze/status';
import type { MazeWorld } from '../../src/maze/world';
import { Search, type Goal } from '../../src/solver/search';
import { worldAfter } from '../../src/solver/strategies';
import { isNear, puzzlesOf, type Puzzle } from './puzzles';
import { isPuzzlePiece } from './turns';

const POSITIONS_A_TRY = 2000;

function pieceAt(world: MazeWorld, cell: number): string {
  const glyph = glyphOf(world, world.grid[cell]);
  return isPuzzlePiece(glyph) ? glyph : '';
}

/** To leave the puzzle's cells as they are in `after`, without disturbing the rest of the maze. */
function goalOf(puzzle: Puzzle, before: MazeWorld, after: MazeWorld): Goal {
  const cells = [...new Set(puzzle.cells.map((point) => cellOf(before, point)))];
  const wanted = cells.map((cell) => pieceAt(after, cell));
  const bystanders = Array.from(before.grid, (entity, cell) => ({ entity, cell })).filter(
    ({ entity, cell }) =>
      !before.Wall.present[entity] && pieceAt(before, cell) && !isNear(puzzle, pointOf(before, cell)),
  );
  return {
    isReached: (world) => cells.every((cell, index) => pieceAt(world, cell) === wanted[index]),
    estimate: ({ grid }) => (bystanders.every(({ entity, cell }) => grid[cell] === entity) ? 0 : Infinity),
  };
}

/**
 * The positions that the solver's search files, with no estimate to guide it, as it does each puzzle of the
 * stored solution again. Whenever a try fails it is given the puzzle's next step, and tries afresh from there.
 * That grades puzzles which are too big to search, where a plain cap would score them all alike.
 */
export function effortOf(maze: Maze): number {
  const worldAt = (moves: number): MazeWorld => worldAfter(maze, maze.solution.slice(0, moves));
  let effort = 0;
  for (const puzzle of puzzlesOf(maze)) {
    const after = worldAt(puzzle.steps.at(-1)!.end);
    for (const { start } of puzzle.steps) {
      const world = worldAt(start);
      const search = new Search(world, goalOf(puzzle, world, after), { weight: 0 });
      while (search.positions < POSITIONS_A_TRY && search.advance(1) === 'searching');
      effort += search.positions;
      if (search.moves !== null) break;
    }
  }
  return effort;
}
