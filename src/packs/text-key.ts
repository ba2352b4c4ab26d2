import { hashText } from '../maze/fingerprint';

/** Translations by `textKey`. */
export type TextTable = Record<string, string>;

/** The download that holds the titles of every pack, which the menu needs before any pack. */
export const TITLES = 'all.titles';

/** Made from the English text, so a translation is never shown for a text that has since changed. */
export function textKey(mazeId: string, english: string): string {
  return hashText(`${mazeId} ${english}`).toString(36);
}
