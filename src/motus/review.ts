import { CLUE_CODES, clueCode } from './clues';
import { GAP } from './entry';
import { knownLetters, type Played } from './turns';

export interface RatedGuess {
  word: string;
  /** The answers it leaves, averaged over those that were possible. Finding the word leaves none. */
  average: number;
}

export interface TurnReview {
  /** Null for a forfeited turn. */
  guess: RatedGuess | null;
  best: RatedGuess;
  /** The answers still possible after the turn. */
  left: number;
}

export interface Review {
  /** The answers that fit the given letters. */
  atStart: number;
  turns: TurnReview[];
}

/** Guesses rated between two chances to pause: well under a millisecond of work. */
const BATCH = 64;

/** Rating stops early once the average is past `toBeat`, and then says only that much. */
type Rater = (word: string, possible: readonly string[], toBeat?: number) => RatedGuess;

function createRater(): Rater {
  const groupSizes = new Uint16Array(CLUE_CODES);
  const codes: number[] = [];
  return (word, possible, toBeat = Infinity) => {
    const limit = Math.ceil(toBeat * possible.length);
    const allGreen = (1 << word.length) - 1;
    let total = 0;
    let counted = 0;
    for (; counted < possible.length && total <= limit; counted++) {
      const code = (codes[counted] = clueCode(word, possible[counted]));
      // A group of n answers leaves n for each of them, and n² is the sum of the first n odd numbers.
      if (code !== allGreen) total += 2 * groupSizes[code]++ + 1;
    }
    while (counted > 0) groupSizes[codes[--counted]] = 0;
    return { word, average: total / possible.length };
  };
}

/** On a tie the earlier word stands. */
function* bestOf(
  words: readonly string[],
  possible: readonly string[],
  rate: Rater,
): Generator<void, RatedGuess> {
  let best = rate(words[0], possible);
  for (const [index, word] of words.entries()) {
    const rated = rate(word, possible, best.average);
    if (rated.average < best.average) best = rated;
    if (index % BATCH === 0) yield;
  }
  return best;
}

/**
 * Judges each turn by what could be known at the time. It yields often, so that a page can spread the work out.
 * Suggestions come from the answers, because the accepted words include obscure and offensive ones.
 */
export function* review(
  { answer, turns, television, hard }: Played & { hard?: boolean },
  answers: readonly string[],
): Generator<void, Review> {
  const rate = createRater();
  const words = answers.includes(answer) ? answers : [...answers, answer];
  const given = [...knownLetters({ answer, television, turns: [] })];
  let possible = words.filter((word) =>
    given.every((letter, place) => letter === GAP || letter === word[place]),
  );
  const result: Review = { atStart: possible.length, turns: [] };
  let suggestion = null as RatedGuess | null;

  for (const turn of turns) {
    const guess = 'word' in turn ? rate(turn.word, possible) : null;
    // Words that could win come first, so that they take a tie. Hard mode allows no others.
    suggestion ??= yield* bestOf(hard ? possible : [...possible, ...words], possible, rate);
    // On a tie the player's own word stands.
    const best = guess && guess.average <= suggestion.average ? guess : suggestion;
    if (guess) {
      const seen = clueCode(guess.word, answer);
      const left = possible.filter((word) => clueCode(guess.word, word) === seen);
      // A turn that ruled nothing out leaves the same question, whose answer is known.
      if (left.length < possible.length) suggestion = null;
      possible = left;
    }
    result.turns.push({ guess, best, left: possible.length });
  }
  return result;
}
