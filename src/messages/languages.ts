// Messages in another language than the page's, as Motus has them.
import type { MessageLanguage } from './locales';
import { loadMessages, pageLanguage, translate, type Translate } from './translate';

let screenLanguage: MessageLanguage | null = null;

/** Fetches what Motus says in a language. */
export async function loadLanguage(language: MessageLanguage): Promise<void> {
  await loadMessages('motus', language);
}

/** Messages in one language, whatever the page's. */
export function translatorFor(language: MessageLanguage): Translate {
  return (id, values) => translate(language, id, values);
}

/** For a screen with a language of its own. Null gives the page its language back. */
export function setScreenLanguage(language: MessageLanguage | null): void {
  screenLanguage = language;
}

/** As `t`, for a message that may appear over any screen: it takes that screen's language. */
export const tOverScreen: Translate = (id, values) => translate(screenLanguage ?? pageLanguage(), id, values);
