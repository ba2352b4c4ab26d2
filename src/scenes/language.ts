import { firstKnown, MESSAGE_LANGUAGES, type MessageLanguage } from '../messages/locales';
import type { Part } from '../messages/parts';
import { loadMessages, pageLocale, setPageLanguage, t } from '../messages/translate';
import { Signal } from '../platform/signal';
import { settings } from '../saves/settings';

/** The page's language has changed. The open screens are made again straight afterwards. */
export const languageChanged = new Signal();

type Loader = (language: MessageLanguage) => Promise<unknown>;
const loaders: Loader[] = [];

/** Adds a download that must be done before the page starts in a language, or changes to it. */
export function fetchWithLanguage(loader: Loader): void {
  loaders.push(loader);
}

/** The one chosen in Options, or else the browser's. */
export function wantedLanguage(): MessageLanguage {
  return firstKnown([settings().language, ...navigator.languages], MESSAGE_LANGUAGES);
}

/** All that the open screens need to be shown in a language. */
export async function fetchLanguage(
  language: MessageLanguage,
  parts: Part[] = ['first', 'rest'],
): Promise<void> {
  await Promise.all([
    ...parts.map((part) => loadMessages(part, language)),
    ...loaders.map((load) => load(language)),
  ]);
}

export function useLanguage(language: MessageLanguage): void {
  setPageLanguage(language);
  document.documentElement.lang = pageLocale();
  document.querySelector('meta[name=description]')!.setAttribute('content', t('shell.page.description'));
  languageChanged.emit();
}
