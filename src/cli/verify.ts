import { createMazeWorld, playAll } from '../maze/play';
import { report, type MazeReport } from '../maze/status';
import { countOf } from './count';
import { forEachMaze, labelOf } from './files';

function summary({ status, moves, movesLeft, active }: MazeReport, hadMoves: boolean): string {
  const used = countOf(moves, 'move');
  if (status === 'won') return `won in ${used}`;
  if (status === 'lost')
    return `lost after ${used}: ${active === null ? 'no shield is alive' : 'no moves are left'}`;
  return hadMoves
    ? `not won after ${used}, with ${movesLeft} left`
    : 'not won: it has no solution, and no --moves were given';
}

/** Plays each maze, and returns the exit status. */
export function verify(files: readonly string[], options: { json?: boolean; moves?: string }): number {
  return forEachMaze(
    files,
    { json: options.json, triesSolutions: options.moves === undefined },
    ({ source, maze }) => {
      const moves = options.moves ?? maze.solution;
      const world = createMazeWorld(maze);
      playAll(world, moves);
      const result = report(world);
      console.log(
        options.json
          ? JSON.stringify({ ...source, ...result })
          : `${labelOf(source)}: ${summary(result, moves !== '')}`,
      );
      return result.status === 'won' ? 0 : 1;
    },
  );
}
