import { ALL_GREEN, CLUE_CODES, clueCode } from './clues';
import type { Round } from './round';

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
  /** The answers that fit the two given letters. */
  atStart: number;
  turns: TurnReview[];
}

/** Guesses rated between two chances to pause: well under a millisecond of work. */
const BATCH = 64;

/** Rating stops early once the average is past `toBeat`, and then says only that much. */
function createRater(): (word: string, possible: readonly string[], toBeat?: number) => RatedGuess {
  const groupSizes = new Uint16Array(CLUE_CODES);
  const codes: number[] = [];
  return (word, possible, toBeat = Infinity) => {
    const limit = Math.ceil(toBeat * possible.length);
    let total = 0;
    let counted = 0;
    for (; counted < possible.length && total <= limit; counted++) {
      const code = (codes[counted] = clueCode(word, possible[counted]));
      // A group of n answers leaves n for each of them, and n² is the sum of the first n odd numbers.
      if (code !== ALL_GREEN) total += 2 * groupSizes[code]++ + 1;
    }
    while (counted > 0) groupSizes[codes[--counted]] = 0;
    return { word, average: total / possible.length };
  };
}

/**
 * Judges each turn by what could be known at the time. It yields often, so that a page can spread the work out.
 * Suggestions come from the answers, because the accepted words include obscure and offensive ones.
 */
export function* review(
  { answer, turns }: Pick<Round, 'answer' | 'turns'>,
  answers: readonly string[],
): Generator<void, Review> {
  const rate = createRater();
  const words = answers.includes(answer) ? answers : [...answers, answer];
  let possible = words.filter((word) => word[0] === answer[0] && word.at(-1) === answer.at(-1));
  const result: Review = { atStart: possible.length, turns: [] };

  for (const turn of turns) {
    const guess = 'word' in turn ? rate(turn.word, possible) : null;
    // On a tie the player's own word stands, then a word that could have won.
    let best = guess ?? rate(possible[0], possible);
    for (const [index, word] of [...possible, ...words].entries()) {
      const rated = rate(word, possible, best.average);
      if (rated.average < best.average) best = rated;
      if (index % BATCH === 0) yield;
    }
    if (guess) {
      const seen = clueCode(guess.word, answer);
      possible = possible.filter((word) => clueCode(guess.word, word) === seen);
    }
    result.turns.push({ guess, best, left: possible.length });
  }
  return result;
}
