import { counted } from '../maze/describe';
import { createMazeWorld, playAll } from '../maze/play';
import { report, type MazeReport } from '../maze/status';
import { EXIT_UNREADABLE, openMazeFile } from './files';

function summary({ status, moves, movesLeft, active }: MazeReport, hadMoves: boolean): string {
  const used = counted(moves, 'move');
  if (status === 'won') return `won in ${used}`;
  if (status === 'lost')
    return `lost after ${used}: ${active === null ? 'no shield is alive' : 'no moves are left'}`;
  return hadMoves
    ? `not won after ${used}, with ${movesLeft} left`
    : 'not won: it has no solution, and no --moves were given';
}

/** Plays each file, and returns the exit status. */
export function verify(files: readonly string[], options: { json?: boolean; moves?: string }): number {
  let exitStatus = 0;
  for (const file of files) {
    const maze = openMazeFile(file, options.json)?.maze;
    if (!maze) {
      exitStatus = EXIT_UNREADABLE;
      continue;
    }
    const moves = options.moves ?? maze.solution;
    const world = createMazeWorld(maze);
    playAll(world, moves);
    const result = report(world);
    console.log(
      options.json ? JSON.stringify({ file, ...result }) : `${file}: ${summary(result, moves !== '')}`,
    );
    if (result.status !== 'won') exitStatus = Math.max(exitStatus, 1);
  }
  return exitStatus;
}
