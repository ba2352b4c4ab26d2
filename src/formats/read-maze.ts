// For scripts, which want sentences. The page uses parse-maze.ts, and words its codes in the player's language.
import { errorText, reasonText, warningText } from '../messages/faults';
import { parseMaze } from './parse-maze';
import { FormatError, type MazeFile } from './reading';

export interface WordedMazeFile extends Omit<MazeFile, 'warnings'> {
  warnings: string[];
}

/**
 * Reads one maze or replay in any of the four formats, known by its content. Throws a `FormatError`, whose `message`
 * has the line, the column and the `reason`.
 */
export function readMaze(content: string | Uint8Array, fileName = ''): WordedMazeFile {
  try {
    const file = parseMaze(content, fileName);
    return { ...file, warnings: file.warnings.map(warningText) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw Object.assign(error, { message: errorText(error), reason: reasonText(error) });
  }
}
