import { LENGTHS } from './words';

/** Green: the right place. Blue: elsewhere in the word. Red: not in the word. */
export type Clue = 'g' | 'b' | 'r';

/** Clue codes are below this. */
export const CLUE_CODES = 1 << (2 * Math.max(...LENGTHS));

/** A row's clues as one number, for the review's many comparisons: a bit a green, then a bit a blue. */
export function clueCode(guess: string, answer: string): number {
  const { length } = answer;
  let greens = 0;
  // A bit for each letter of the answer that is not green: a shift counts only the low five bits of a code.
  let spare = 0;
  for (let place = 0; place < length; place++) {
    const letter = answer.charCodeAt(place);
    if (guess.charCodeAt(place) === letter) greens |= 1 << place;
    else spare |= 1 << letter;
  }
  let matched = greens;
  let blues = 0;
  for (let place = 0; place < length; place++) {
    const letter = guess.charCodeAt(place);
    if (greens & (1 << place) || !(spare & (1 << letter))) continue;
    for (let other = 0; other < length; other++) {
      if (matched & (1 << other) || answer.charCodeAt(other) !== letter) continue;
      matched |= 1 << other;
      blues |= 1 << place;
      break;
    }
  }
  return greens | (blues << length);
}

/** One clue a letter, as `grbbrg`. */
export function cluesFor(guess: string, answer: string): string {
  const code = clueCode(guess, answer);
  return Array.from(guess, (_, place): Clue => {
    if (code & (1 << place)) return 'g';
    return code & (1 << (place + answer.length)) ? 'b' : 'r';
  }).join('');
}
