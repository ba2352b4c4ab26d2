import { GAP } from './entry';
import { knownLetters, type Played, type Row, rowsOf } from './turns';

/** A clue that a guess ignores. `count` is how often the word is known to hold the letter, at least or at most. */
export type Breach =
  | { rule: 'green' | 'misplaced'; letter: string; place: number }
  | { rule: 'missing' | 'surplus'; letter: string; count: number };

function copiesIn(word: string, letter: string): number {
  return word.split(letter).length - 1;
}

function breachOfRow(guess: string, { word, clues }: Row): Breach | null {
  for (const letter of new Set(word)) {
    const count = [...word].filter((other, place) => other === letter && clues[place] !== 'r').length;
    const used = copiesIn(guess, letter);
    if (used < count) return { rule: 'missing', letter, count };
    if (used > count && copiesIn(word, letter) > count) return { rule: 'surplus', letter, count };
  }
  const place = [...word].findIndex((letter, at) => clues[at] !== 'g' && guess[at] === letter);
  return place < 0 ? null : { rule: 'misplaced', letter: word[place], place };
}

/** The first clue that the guess does not respect, or null if it could be the answer. */
export function breachOf(guess: string, round: Played): Breach | null {
  const known = knownLetters(round);
  const place = [...known].findIndex((letter, at) => letter !== GAP && guess[at] !== letter);
  if (place >= 0) return { rule: 'green', letter: known[place], place };
  return rowsOf(round).flatMap((row) => breachOfRow(guess, row) ?? [])[0] ?? null;
}
