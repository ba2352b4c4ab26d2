import { WriteError } from '../formats/errors';
import { writeMaze, writePack } from '../formats/maze-writer';
import { errorText } from '../messages/faults';
import { EXIT_UNREADABLE, labelOf, openMazes } from './files';

/** Prints a maze or a pack of any format as a `.maze` file, and returns the exit status. */
export function convert(file: string): number {
  const opened = [...openMazes(file)];
  if (!opened.every((each) => each !== null)) return EXIT_UNREADABLE;
  const { pack } = opened[0].source;
  const mazes = opened.map(({ maze }) => maze);
  try {
    process.stdout.write(pack === undefined ? writeMaze(mazes[0]) : writePack(pack, mazes));
    return 0;
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    console.error(`${labelOf({ file })}: ${errorText(error)}`);
    return EXIT_UNREADABLE;
  }
}
