import { InvalidArgumentError } from 'commander';
import { writeMaze } from '../formats/maze-writer';
import { plainText } from '../formats/reading';
import { refusalText } from '../messages/rooms';
import type { Mechanic } from '../rooms/maker/mechanics';
import { refusalOf, type Difficulty } from '../rooms/maker/request';
import { DEFAULT_WORK } from '../rooms/maker/tasks';
import { EXIT_UNREADABLE } from './files';
import { makeInThreads } from './maker-threads';

export interface GenerateOptions {
  seed: number;
  seconds: number;
  difficulty: Difficulty;
  mechanic?: Mechanic;
  spares?: string;
}

export const GENERATE_SECONDS = 10;
/** Seconds buy a fixed amount of work, well within what two cores can do, so that a command can be repeated. */
const WORK_PER_SECOND = DEFAULT_WORK / GENERATE_SECONDS;
const LONGEST_SECONDS = 3600;
/** Starting the threads takes some time, however little they are to do. */
const LEAST_SECONDS = 3;

export function seedArgument(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 32) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${2 ** 32 - 1}.`);
}

/** Prints a new room, and returns the exit status. */
export async function generate(word: string, options: GenerateOptions, threadScript: URL): Promise<number> {
  const seconds = Math.min(options.seconds, LONGEST_SECONDS);
  const { seed, difficulty, mechanic } = options;
  const request = {
    word,
    seed,
    difficulty,
    mechanic,
    spares: Number(options.spares ?? 0),
    work: seconds * WORK_PER_SECOND,
  };
  const refusal = refusalOf(request);
  if (refusal) {
    console.error(plainText(refusalText(refusal)));
    return EXIT_UNREADABLE;
  }

  let isLate = false;
  const deadline = setTimeout(() => (isLate = true), Math.max(seconds, LEAST_SECONDS) * 1000);
  const job = makeInThreads(threadScript, request, (progress) => {
    if (!isLate || !progress.room) return;
    console.error('The time ran out before the work was done, so this seed may give another room next time.');
    job.cancel();
  });
  const room = await job.result.finally(() => clearTimeout(deadline));
  if (!room) {
    console.error('No room was found. Try another --seed, or more --seconds.');
    return 1;
  }
  if (!room.isRealPuzzle || ((mechanic ?? options.spares) && !room.isAsAsked)) {
    console.error(
      'This room can be won, but is less than was asked for. Try another --seed, or more --seconds.',
    );
  }
  process.stdout.write(writeMaze(room.maze));
  return 0;
}
