import format, { type FormatOptions } from 'icu-minify/format';
import { builtIn, fetchMessages } from './catalogues';
import type { ENGLISH } from './en';
import { localeOf, type MessageLanguage } from './locales';
import type { CompiledMessages, Part } from './parts';

export type MessageId = keyof typeof ENGLISH;
export type MessageValues = Readonly<Record<string, string | number | boolean | Date>>;
export type Translate = (id: MessageId, values?: MessageValues) => string;

/** A formatter costs far more to make than to use. */
function remembered<Options, Formatter>(
  Maker: new (locale: string, options?: Options) => Formatter,
): (locale: unknown, options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (locale, options) =>
    (made[JSON.stringify([locale, options])] ??= new Maker(String(locale), options));
}

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: remembered<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat),
    getDateTimeFormat: remembered(Intl.DateTimeFormat),
    getPluralRules: remembered(Intl.PluralRules),
  },
  formats: { dateTime: { medium: { dateStyle: 'medium' }, short: { timeStyle: 'short' } } },
};

const catalogues: Partial<Record<MessageLanguage, CompiledMessages>> = {};
const downloads = new Map<string, Promise<unknown>>();
let current: MessageLanguage = 'en';

const messagesOf = (language: MessageLanguage): CompiledMessages =>
  (catalogues[language] ??= builtIn(language));

export const pageLanguage = (): MessageLanguage => current;
export const pageLocale = (): string => localeOf(current);

/** Its messages must have been loaded. */
export function setPageLanguage(language: MessageLanguage): void {
  current = language;
}

/** Fetches a part of a language, once. After a failure it can be asked for again. */
export function loadMessages(part: Part, language = current): Promise<unknown> {
  const key = `${language}/${part}`;
  if (!downloads.has(key)) {
    const download = fetchMessages(language, part).then((more) => Object.assign(messagesOf(language), more));
    downloads.set(key, download);
    download.catch(() => downloads.delete(key));
  }
  return downloads.get(key)!;
}

export function isMessageId(text: string): text is MessageId {
  return Object.hasOwn(messagesOf(current), text);
}

/** A message in one language, or in the page's if that part of it has not been loaded. */
export function translate(language: MessageLanguage, id: MessageId, values?: MessageValues): string {
  const message = messagesOf(language)[id];
  if (message !== undefined) return format(message, localeOf(language), values, OPTIONS) as string;
  if (language === current) throw new Error(`The message ${id} is not loaded in ${language}.`);
  return translate(current, id, values);
}

/** A message in the page's language. Call it when the text is shown, and keep ids in tables. */
export const t: Translate = (id, values) => translate(current, id, values);

/** "a, b and c", or as a disjunction "a, b or c". */
export function listOf(items: Iterable<string>, type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(pageLocale(), { type }).format(items);
}
