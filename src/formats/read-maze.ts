import { isChroma, readChroma } from './chroma';
import { readNativeMaze } from './maze-reader';
import { FILE_START, FormatError, type MazeFile } from './reading';
import { assertFileSize, decodeText, splitLines } from './text';
import { isXorCursesMap, readXorCursesMap } from './xorcurses-map';
import { isXorCursesText, readXorCursesText } from './xorcurses-text';

function readLines(lines: readonly string[]): MazeFile {
  if (isXorCursesMap(lines)) return readXorCursesMap(lines);
  if (isChroma(lines)) return readChroma(lines);
  return isXorCursesText(lines) ? readXorCursesText(lines) : readNativeMaze(lines);
}

/** "levels/cat-flap.maze" gives "cat-flap". */
function titleFrom(fileName: string): string {
  return fileName.replace(/^.*[\\/]/, '').replace(/(.)\.[^.]*$/, '$1');
}

/** Reads a maze or a replay in any of the four formats, known by its content. Throws a `FormatError`. */
export function readMaze(content: string | Uint8Array, fileName = ''): MazeFile {
  assertFileSize(content.length);
  const text = typeof content === 'string' ? content : decodeText(content);
  if (text.trim() === '') throw new FormatError(FILE_START, 'The file is empty.');
  if (text.includes('\0')) throw new FormatError(FILE_START, 'This is not a text file, so it is not a maze.');
  const file = readLines(splitLines(text));
  file.maze.title ||= titleFrom(fileName);
  return file;
}
