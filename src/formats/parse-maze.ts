import type { Maze } from '../maze/maze';
import { readNativeMaze } from './maze-reader';
import { splitFile, titleFrom } from './parts';
import { FormatError, type MazeFile } from './reading';
import { splitLines } from './text';

/**
 * Reads one maze or replay in any of the four formats, known by its content. Throws a `FormatError`.
 * Its solution is as written: `readPack` is the reader for a player's files.
 */
export function parseMaze(content: string | Uint8Array, fileName = ''): MazeFile {
  const parts = splitFile(content);
  if (parts.length > 1) {
    const place = { line: parts[1].line, column: 1 };
    throw new FormatError(place, { code: 'severalMazes', values: { count: parts.length } });
  }
  const { file } = parts[0].read('maze');
  file.maze.title ||= titleFrom(fileName);
  return file;
}

/** Reads what `writeStoredMaze` wrote. The limit on size is for files: what was once let in must open again. */
export function readStoredMaze(text: string): Maze {
  const lines = splitLines(text);
  return readNativeMaze(lines, { start: 0, end: lines.length }, 'maze').file.maze;
}
