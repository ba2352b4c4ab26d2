import { checkMaze, type MazeProblem } from '../maze/check';
import type { Maze, Point } from '../maze/maze';
import { FLOOR_GLYPH, kindOf } from '../maze/objects';
import { createMazeWorld } from '../maze/play';
import { tryMoves } from '../maze/trial';
import { theObject } from '../messages/describe';
import { moveFaultText, problemText } from '../messages/faults';
import { t } from '../messages/translate';
import { UNTITLED } from '../messages/untitled';
import { blockedWords } from './blocked-words';
import { glyphAt, paint } from './grid';

/** One fill can make thousands of problems, which no one would read. */
export const MAX_PROBLEMS = 99;

/** Something to mend before a draft can be played. */
export interface DraftProblem extends Pick<MazeProblem, 'cell' | 'source'> {
  message: string;
}

function* everyProblemOf(maze: Maze): Generator<DraftProblem> {
  for (const problem of checkMaze(maze))
    yield { message: problemText(problem), cell: problem.cell, source: problem.source };
  for (const { index, cell, by } of blockedWords(maze)) {
    const object = theObject(glyphAt(maze, cell), maze.rules);
    const message = t(`editor.problem.${by}`, { spelling: maze.words[index].spelling, object });
    yield { message, cell, source: { key: 'word', index } };
  }
}

export function problemsOf(maze: Maze): DraftProblem[] {
  const problems: DraftProblem[] = [];
  for (const problem of everyProblemOf(maze)) if (problems.push(problem) === MAX_PROBLEMS) break;
  return problems;
}

/** `waiting` is for a solution that cannot be tried until the maze's problems are mended. */
export type SolutionState =
  { is: 'absent' | 'waiting' } | { is: 'winning'; moves: string } | { is: 'broken'; fault: string };

export function solutionState(maze: Maze): SolutionState {
  if (maze.solution === '') return { is: 'absent' };
  if (problemsOf(maze).length > 0) return { is: 'waiting' };
  const { moves, fault, isWon } = tryMoves(createMazeWorld(maze), maze.solution);
  if (isWon) return { is: 'winning', moves };
  return { is: 'broken', fault: moveFaultText(fault) || t('editor.solution.endsEarly') };
}

/** The maze as others should get it. A draft keeps a broken solution, since the next edit may mend it. */
export function finished(maze: Maze): Maze {
  const state = solutionState(maze);
  return { ...maze, title: maze.title || UNTITLED, solution: state.is === 'winning' ? state.moves : '' };
}

/** The maze with play starting on a cell, or null if something other than a shield is there. */
export function startingAt(maze: Maze, cell: Point): Maze | null {
  const glyph = glyphAt(maze, cell);
  const shield = kindOf(glyph)?.shield;
  if (shield) return { ...maze, start: shield };
  return glyph === FLOOR_GLYPH ? paint(maze, [cell], String(maze.start)) : null;
}
