export const LANGUAGES = ['fr', 'en', 'it'] as const;
export type Language = (typeof LANGUAGES)[number];

export const WORD_LENGTH = 6;
export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
export const PLAIN_WORD = /^[a-z]{6}$/;

/** A language's words, in lower case without accents, as served in `words/LANGUAGE.json`. */
export interface WordList {
  answers: string[];
  /** Every word that the dictionary takes as a guess, the answers among them. */
  accepted: string[];
  /** The proper spelling of each answer that has an accent or a ligature. */
  spellings: Record<string, string>;
}

export function isLanguage(text: unknown): text is Language {
  return LANGUAGES.includes(text as Language);
}

/** Lower case without accents. Unicode decomposition leaves the two ligatures whole. */
export function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/œ/g, 'oe').replace(/æ/g, 'ae');
}

export function spell(list: WordList, word: string): string {
  return Object.hasOwn(list.spellings, word) ? list.spellings[word] : word;
}
