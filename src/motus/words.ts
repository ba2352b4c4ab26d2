export const LANGUAGES = ['fr', 'en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

export const MODES = ['classic', 'television'] as const;
export type Mode = (typeof MODES)[number];

/** The classic game's length, and the television game's. */
export const WORD_LENGTH = 6;
export const LENGTHS = [5, 6, 7, 8, 9] as const;
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const PLAIN_WORD = /^[a-z]{5,9}$/;

/** A language's words of one length, in lower case without accents. */
export interface WordList {
  answers: string[];
  /** Every word that the dictionary takes as a guess, the answers among them. */
  accepted: string[];
  /** The proper spelling of each answer that has an accent or a ligature. */
  spellings: Record<string, string>;
  /** The same for the other accepted words, in the order of their plain forms. */
  accented?: string[];
  /** The calendars that draw on this list: see calendar.ts. */
  calendars?: Partial<Record<Mode, string>>;
}

/** A list is served as `words/NAME.json`. */
export function listName(language: Language, length: number): string {
  return length === WORD_LENGTH ? language : `${language}-${length}`;
}

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.includes(text as Language);
}

/** Lower case without accents. Unicode decomposition leaves the two ligatures whole. */
export function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/œ/g, 'oe').replace(/æ/g, 'ae');
}

/** An accepted word with its accents. */
export function spell({ spellings, accented = [] }: WordList, word: string): string {
  if (Object.hasOwn(spellings, word)) return spellings[word];
  let [low, high] = [0, accented.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const plain = fold(accented[middle]);
    if (plain === word) return accented[middle];
    if (plain < word) low = middle + 1;
    else high = middle;
  }
  return word;
}
