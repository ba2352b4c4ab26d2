import { checkMaze, type MazeProblem } from '../maze/check';
import type { Maze, Point } from '../maze/maze';
import { FLOOR_GLYPH, kindOf } from '../maze/objects';
import { createMazeWorld, playAll } from '../maze/play';
import { statusOf } from '../maze/status';
import { tryMoves } from '../maze/trial';
import { glyphAt, paint } from './grid';

/** One fill can make thousands of problems, which no one would read. */
export const MAX_PROBLEMS = 99;

export function problemsOf(maze: Maze): MazeProblem[] {
  const problems: MazeProblem[] = [];
  for (const problem of checkMaze(maze)) if (problems.push(problem) === MAX_PROBLEMS) break;
  return problems;
}

/** `waiting` is for a solution that cannot be tried until the maze's problems are mended. */
export type SolutionState =
  { is: 'absent' | 'waiting' } | { is: 'winning'; moves: string } | { is: 'broken'; fault: string };

export function solutionState(maze: Maze): SolutionState {
  if (maze.solution === '') return { is: 'absent' };
  if (problemsOf(maze).length > 0) return { is: 'waiting' };
  const world = createMazeWorld(maze);
  const { moves, fault } = tryMoves(world, maze.solution);
  playAll(world, maze.solution);
  if (statusOf(world) === 'won') return { is: 'winning', moves };
  return { is: 'broken', fault: fault || 'It ends before a shield reaches the exit.' };
}

/** The maze as others should get it. A draft keeps a broken solution, since the next edit may mend it. */
export function finished(maze: Maze): Maze {
  const state = solutionState(maze);
  return { ...maze, title: maze.title || 'Untitled', solution: state.is === 'winning' ? state.moves : '' };
}

/** The maze with play starting on a cell, or null if something other than a shield is there. */
export function startingAt(maze: Maze, cell: Point): Maze | null {
  const glyph = glyphAt(maze, cell);
  const shield = kindOf(glyph)?.shield;
  if (shield) return { ...maze, start: shield };
  return glyph === FLOOR_GLYPH ? paint(maze, [cell], String(maze.start)) : null;
}
