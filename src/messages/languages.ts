import { type Catalogue, t, type Translate, translator } from './translate';

export const LOCALES = { en: 'en-GB', fr: 'fr', it: 'it' } as const;
export type MessageLanguage = keyof typeof LOCALES;

const DOWNLOADS: Record<Exclude<MessageLanguage, 'en'>, () => Promise<Catalogue>> = {
  fr: async () => (await import('./fr')).FRENCH,
  it: async () => (await import('./it')).ITALIAN,
};

const translators = new Map<MessageLanguage, Translate>();
let screenLanguage: MessageLanguage | null = null;

/** Fetches a language's messages. English is always at hand. */
export async function loadLanguage(language: MessageLanguage): Promise<void> {
  if (language === 'en' || translators.has(language)) return;
  translators.set(language, translator(LOCALES[language], await DOWNLOADS[language]()));
}

/** Messages in one language, whatever the page's. They are English until `loadLanguage` has fetched it. */
export function translatorFor(language: MessageLanguage): Translate {
  return translators.get(language) ?? t;
}

/** For a screen with a language of its own, as Motus has. Null gives the page its language back. */
export function setScreenLanguage(language: MessageLanguage | null): void {
  screenLanguage = language;
}

/** As `t`, for a message that may appear over any screen: it takes that screen's language. */
export const tOverScreen: Translate = (id, values) =>
  (screenLanguage ? translatorFor(screenLanguage) : t)(id, values);
