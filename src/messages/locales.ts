/** The languages of the page, each with its locale and its own name for itself. */
export const PAGE_LANGUAGES = {
  en: { locale: 'en-GB', name: 'English' },
  fr: { locale: 'fr', name: 'Français' },
  it: { locale: 'it', name: 'Italiano' },
} as const;

export type MessageLanguage = keyof typeof PAGE_LANGUAGES;

export const MESSAGE_LANGUAGES = Object.keys(PAGE_LANGUAGES) as MessageLanguage[];

export function localeOf(language: MessageLanguage): string {
  return PAGE_LANGUAGES[language].locale;
}

/** The first of some tags, such as "fr-CA", whose language is among `known`. The build also puts this in index.html. */
export function firstKnown<Code extends string>(
  tags: readonly string[],
  known: readonly Code[],
): Code | 'en' {
  const codes = tags.map((tag) => tag.split('-')[0].toLowerCase() as Code);
  return codes.find((code) => known.includes(code)) ?? 'en';
}
