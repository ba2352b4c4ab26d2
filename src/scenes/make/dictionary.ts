import type { Language } from '../../motus/words';
import { loadEdition } from '../motus/edition';

/** The lengths for which a list of words is served. */
const LISTED = { shortest: 3, longest: 9 };
const SURPRISE_LENGTH = 6;

/** A language's words of one length, or null if they cannot be had, as offline. */
export async function fetchDictionary(language: Language, length: number): Promise<string[] | null> {
  if (length < LISTED.shortest || length > LISTED.longest) return null;
  const edition = await loadEdition(language, length).catch(() => null);
  return edition && [...edition.dictionary];
}

/** A common word, from the one list that is always there offline. */
export async function surpriseWord(language: Language): Promise<string | null> {
  const answers = (await loadEdition(language, SURPRISE_LENGTH).catch(() => null))?.list.answers;
  return answers?.[Math.floor(Math.random() * answers.length)] ?? null;
}
