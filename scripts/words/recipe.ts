import { fold } from '../../src/motus/words';

export const SHORTEST = 3;
export const LONGEST = 9;

/** What a language's packages offer, with accents, at every length up to `LONGEST`. */
export interface Sources {
  accepted: string[];
  /** Most frequent first, which settles the spelling shown when two differ only in their accents. */
  answers: string[];
  /** Never answers: the words of the published offensive lists, and those that a rule finds odd. */
  unfit: string[];
}

export interface Recipe {
  /** The packages whose licences travel with the list. */
  packages: string[];
  read: () => Sources;
}

/** The word as it is played, or null if it cannot be. A capital marks a name or an abbreviation. */
export function playedForm(word: string): string | null {
  if (word.length > LONGEST || word !== word.toLowerCase()) return null;
  // Folding is slow, and most words need none.
  const plain = /^[a-z]+$/.test(word) ? word : fold(word);
  return /^[a-z]+$/.test(plain) ? plain : null;
}
