import { writeMaze } from '../formats/maze-writer';
import { EXIT_UNREADABLE, openMazeFile } from './files';

/** Prints a maze of any format as a `.maze` file, and returns the exit status. */
export function convert(file: string): number {
  const read = openMazeFile(file);
  if (!read) return EXIT_UNREADABLE;
  process.stdout.write(writeMaze(read.maze));
  return 0;
}
