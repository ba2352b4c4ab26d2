import type { Maze } from '../maze/maze';
import { createMazeWorld } from '../maze/play';
import { tryMoves, winsFrom } from '../maze/trial';
import { problemsOf } from './review';

/** Every solution that a draft has had. An edit may break one, and a later edit or an undo may mend it. */
export class Wins {
  private readonly known = new Set<string>();

  get count(): number {
    return this.known.size;
  }

  add(moves: string): void {
    if (moves) this.known.add(moves);
  }

  /** The shortest that wins this maze, the earliest among equals, or null if none does. */
  shortestOn(maze: Maze): string | null {
    if (this.count === 0 || problemsOf(maze).length > 0) return null;
    const world = createMazeWorld(maze);
    const winning = [...this.known]
      .filter((moves) => winsFrom(world, moves))
      .map((moves) => tryMoves(world, moves).moves);
    return winning.sort((a, b) => a.length - b.length)[0] ?? null;
  }
}
