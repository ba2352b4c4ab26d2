import { makeInThreads } from '../../src/cli/maker-threads';
import { createMazeWorld } from '../../src/maze/play';
import { winsFrom } from '../../src/maze/trial';
import { LANGUAGES } from '../../src/motus/words';
import { LONGEST_WORD, SHORTEST_WORD } from '../../src/rooms/maker/request';
import { pick, seededRandom } from '../../src/solver/random';
import { commonWords } from '../words/lists';

const THREAD_SCRIPT = new URL('../../dist/cli/maker-thread.js', import.meta.url);
const LIMIT_SECONDS = 10;
/** For each language and length: a word with q, x or z, one with a bomb, one with a double, and any. */
const SORTS = [/[qxz]/, /[hkvy]/, /(.)\1/, /./];

interface Outcome {
  word: string;
  firstSeconds: number;
  seconds: number;
  isWon: boolean;
  isReal: boolean;
}

function seededWords(): string[] {
  const random = seededRandom(13);
  const words: string[] = [];
  for (const language of LANGUAGES) {
    for (let length = SHORTEST_WORD; length <= LONGEST_WORD; length++) {
      for (const sort of SORTS) {
        const unused = commonWords(language, length).filter((word) => !words.includes(word));
        const ofSort = unused.filter((word) => sort.test(word));
        words.push(pick(random, ofSort.length > 0 ? ofSort : unused));
      }
    }
  }
  return words;
}

/** As `xorgramana generate` does it, starting the threads included. It stops at the first real puzzle, or the limit. */
async function time(word: string): Promise<Outcome> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let firstSeconds = Infinity;
  const job = makeInThreads(THREAD_SCRIPT, { word, seed: 1 }, ({ room }) => {
    if (room) firstSeconds = Math.min(firstSeconds, elapsed());
    if (room?.isRealPuzzle) job.cancel();
  });
  const limit = setTimeout(job.cancel, LIMIT_SECONDS * 1000);
  const room = await job.result;
  clearTimeout(limit);
  return {
    word,
    firstSeconds,
    seconds: elapsed(),
    isWon: room !== null && winsFrom(createMazeWorld(room.maze), room.maze.solution),
    isReal: room?.isRealPuzzle ?? false,
  };
}

export async function benchMaker(): Promise<string> {
  const outcomes: Outcome[] = [];
  for (const word of seededWords()) outcomes.push(await time(word));
  const tally = (test: (outcome: Outcome) => boolean): string => {
    const missed = outcomes.filter((outcome) => !test(outcome)).map(({ word }) => word);
    return `${outcomes.length - missed.length} of ${outcomes.length}${missed.length > 0 ? ` (not ${missed.join(', ')})` : ''}`;
  };
  const spread = (times: number[]): string => {
    times.sort((a, b) => a - b);
    return `median ${times[times.length >> 1].toFixed(2)} s, longest ${times.at(-1)!.toFixed(2)} s`;
  };
  return [
    `winnable within ${LIMIT_SECONDS} s: ${tally(({ isWon }) => isWon)}`,
    `real puzzles within ${LIMIT_SECONDS} s: ${tally(({ isReal }) => isReal)}`,
    `first playable room: ${spread(outcomes.map(({ firstSeconds }) => firstSeconds))}`,
    `first real puzzle, or the limit: ${spread(outcomes.map(({ seconds }) => seconds))}`,
  ].join('\n');
}
