import type { Maze, Point } from '../../src/maze/maze';
import { pointOf } from '../../src/maze/status';
import { changedCells, movesLetter, turnsOf } from './turns';

/** A run of the stored solution that works on one part of the maze. */
export interface Puzzle {
  /** Its moves, cut after each one that changes the arrangement. */
  steps: string[];
  /** The cells that those moves change. */
  cells: Point[];
  /** Pushes and releases. */
  pushes: number;
}

/** The pushes and releases that make a puzzle a long one. */
export const LONG_PUZZLE = 6;
/** A puzzle is over when this many changes in a row keep away from it. */
const LOOK_AHEAD = 10;

function touches(first: Puzzle, second: Puzzle): boolean {
  return first.cells.some((a) =>
    second.cells.some((b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1),
  );
}

function joined(parts: readonly Puzzle[]): Puzzle {
  return {
    steps: parts.flatMap(({ steps }) => steps),
    cells: parts.flatMap(({ cells }) => cells),
    pushes: parts.reduce((sum, { pushes }) => sum + pushes, 0),
  };
}

/** Cuts the stored solution into puzzles, which follow one another without gaps. */
export function puzzlesOf(maze: Maze): Puzzle[] {
  const changes: Puzzle[] = [];
  let start = 0;
  for (const { index, events, world } of turnsOf(maze)) {
    const cells = changedCells(events).map((cell) => pointOf(world, cell));
    if (cells.length === 0) continue;
    changes.push({
      steps: [maze.solution.slice(start, index + 1)],
      cells,
      pushes: movesLetter(events) ? 1 : 0,
    });
    start = index + 1;
  }
  const puzzles: Puzzle[] = [];
  while (changes.length > 0) {
    let puzzle = changes.shift()!;
    for (;;) {
      const reach = changes.slice(0, LOOK_AHEAD).findLastIndex((change) => touches(puzzle, change));
      if (reach < 0) break;
      puzzle = joined([puzzle, ...changes.splice(0, reach + 1)]);
    }
    puzzles.push(puzzle);
  }
  return puzzles;
}
