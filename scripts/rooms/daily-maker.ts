import { kindOf } from '../../src/maze/objects';
import { checkRoom } from '../../src/rooms/checks/check-room';
import { noNotes } from '../../src/rooms/checks/notes';
import { WEEK } from '../../src/rooms/daily/dates';
import type { Entry } from '../../src/rooms/daily/entries';
import { runChain } from '../../src/rooms/maker/chain';
import { lessonOf } from '../../src/rooms/maker/ideas';
import type { MadeRoom, RoomRequest } from '../../src/rooms/maker/request';
import { pick, seededRandom } from '../../src/solver/random';

/** Monday to Sunday: the word's length, the difficulty, and the least score for thought. */
const DAYS = [
  { length: 4, difficulty: 0, thought: 6 },
  { length: 4, difficulty: 1, thought: 8 },
  { length: 5, difficulty: 2, thought: 9.5 },
  { length: 5, difficulty: 3, thought: 11 },
  { length: 5, difficulty: 4, thought: 12.5 },
  { length: 6, difficulty: 5, thought: 13 },
  { length: 5, difficulty: 2.5, thought: 10 },
];
/** Left to itself, the maker nearly always finds a letter to use as a tool, so some days ask for another idea. */
const THEMES: readonly Pick<RoomRequest, 'mechanic' | 'spares'>[] = [
  { mechanic: 'hit' },
  { mechanic: 'hit' },
  { mechanic: 'leavesBlank' },
  { mechanic: 'leavesBlank' },
  { spares: 1 },
  {},
  {},
];
/** The words that may fail before a day gives up its theme. */
const THEME_TRIES = 3;
const CHAIN_WORK = 700_000;
/** Chain 0 writes the word across. Chain 2 writes it down, which succeeds less often. */
const CHAINS = [0, 0, 0, 0, 0, 0, 2];
const PROOF_WORK = 1_000_000;

export interface Vocabulary {
  /** The words that no room has yet. */
  unused(length: number): string[];
  dictionary: readonly string[];
}

/** Letters that fall or slide. Without them a room is mostly pushing boxes. */
function livelyLetters(word: string): number {
  return [...word].filter((letter) => kindOf(letter)!.gravitates ?? kindOf(letter)!.hardPush).length;
}

function canHit(word: string): boolean {
  const kinds = [...word].map((letter) => kindOf(letter)!);
  return kinds.some(({ flips }) => flips) && kinds.some(({ gravitates }) => gravitates);
}

/** True if every check passes, with the room's idea as its lesson. */
function isProved({ maze, idea }: MadeRoom, dictionary: readonly string[]): boolean {
  const notes = { ...noNotes(), lessons: [lessonOf(idea!)] };
  return checkRoom(maze, { notes, dictionary, work: PROOF_WORK }).faults.length === 0;
}

/** The room for one place in a calendar. It tries one word after another, and depends only on its arguments. */
export function makeDailyRoom(
  index: number,
  vocabulary: Vocabulary,
  log: (text: string) => void,
): Entry & MadeRoom {
  const { length, difficulty, thought } = DAYS[index % WEEK];
  const random = seededRandom(index);
  const theme = pick(random, THEMES);
  const words = vocabulary.unused(length).filter((word) => livelyLetters(word) >= Math.floor(length / 3));
  const dictionary = vocabulary.dictionary.filter((word) => word.length === length);
  for (let tries = 0; words.length > 0; tries++) {
    const suited = words.filter((word) => theme.mechanic !== 'hit' || canHit(word));
    const isThemed = tries < THEME_TRIES && suited.length > 0;
    const word = pick(random, isThemed ? suited : words);
    words.splice(words.indexOf(word), 1);
    const request: RoomRequest = { word, seed: index, difficulty, dictionary, ...(isThemed && theme) };
    const room = runChain({ request, index: pick(random, CHAINS), work: CHAIN_WORK, leastThought: thought });
    if (room?.isAsAsked && room.idea && room.story.score >= thought && isProved(room, dictionary)) {
      return { ...room, idea: room.idea };
    }
    log(`${word} gave no room that is good enough`);
  }
  throw new Error(`Add more words of ${length} letters to scripts/rooms/daily-words.json.`);
}
