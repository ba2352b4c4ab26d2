import type { Maze, Point } from '../../src/maze/maze';
import { pointOf } from '../../src/maze/status';
import { changedCells, movesLetter, turnsOf } from './turns';

/** The stored solution's moves from `start` up to `end`: a walk, then one move that changes the arrangement. */
export interface Step {
  start: number;
  end: number;
}

/** The steps that work on one patch of the maze. They need not follow one another in the solution. */
export interface Puzzle {
  steps: Step[];
  /** The cells that those steps change. */
  cells: Point[];
  /** Pushes and releases. */
  pushes: number;
}

/** The pushes and releases that make a puzzle a long one. */
const LONG_PUZZLE = 6;

export function pushesIn(puzzles: readonly Puzzle[]): number {
  return puzzles.reduce((sum, { pushes }) => sum + pushes, 0);
}

export function longPuzzlesIn(puzzles: readonly Puzzle[]): number {
  return puzzles.filter(({ pushes }) => pushes >= LONG_PUZZLE).length;
}

/** True for a cell of the puzzle, or one that touches it, if only at a corner. */
export function isNear({ cells }: Puzzle, { x, y }: Point): boolean {
  return cells.some((cell) => Math.abs(cell.x - x) <= 1 && Math.abs(cell.y - y) <= 1);
}

function joined(parts: readonly Puzzle[]): Puzzle {
  return {
    steps: parts.flatMap(({ steps }) => steps).sort((a, b) => a.start - b.start),
    cells: parts.flatMap(({ cells }) => cells),
    pushes: pushesIn(parts),
  };
}

/** Sorts the stored solution's steps into puzzles: two steps belong together if the cells they change touch. */
export function puzzlesOf(maze: Maze): Puzzle[] {
  let puzzles: Puzzle[] = [];
  let start = 0;
  for (const { index, events, world } of turnsOf(maze)) {
    const cells = changedCells(events).map((cell) => pointOf(world, cell));
    if (cells.length === 0) continue;
    const change = { steps: [{ start, end: index + 1 }], cells, pushes: movesLetter(events) ? 1 : 0 };
    const touched = puzzles.filter((puzzle) => cells.some((cell) => isNear(puzzle, cell)));
    puzzles = [...puzzles.filter((puzzle) => !touched.includes(puzzle)), joined([...touched, change])];
    start = index + 1;
  }
  return puzzles;
}
