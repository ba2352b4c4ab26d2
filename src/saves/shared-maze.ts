import { writeStoredMaze } from '../formats/maze-writer';
import type { MazeFile } from '../formats/reading';
import type { Maze } from '../maze/maze';
import { UNTITLED } from '../messages/untitled';
import { importedMaze, importKey, keptTwinOf, shortestWin } from './imported';

/** A maze from a link. */
export interface SharedMaze {
  /** With the link's texts, and the shortest solution that is known to win. */
  maze: Maze;
  /** Where it is kept, or would be. Progress is filed under this, and so carries over. */
  key: string;
}

/** A replay's moves may be slow, so they are never the par. */
export function receiveMaze({ maze: sent, replay }: Pick<MazeFile, 'maze' | 'replay'>): SharedMaze {
  const maze = { ...sent, title: sent.title || UNTITLED };
  const key = keptTwinOf(maze)?.key ?? importKey(maze);
  const solution = shortestWin(maze, importedMaze(key)?.solution ?? '', replay ? '' : maze.solution);
  return { maze: { ...maze, solution }, key };
}

/** `outdated` means that the kept copy has other texts, or a longer par. */
export function keptState({ maze, key }: SharedMaze): 'absent' | 'outdated' | 'current' {
  const kept = importedMaze(key);
  if (!kept) return 'absent';
  return writeStoredMaze(kept) === writeStoredMaze(maze) ? 'current' : 'outdated';
}
