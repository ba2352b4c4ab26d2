import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from './en';

export type MessageId = keyof typeof ENGLISH;
export type MessageValues = Readonly<Record<string, string | number | boolean>>;
/** A language's messages. One that it lacks is shown in English. */
export type Catalogue = Partial<Record<MessageId, string>>;
export type Translate = (id: MessageId, values?: MessageValues) => string;

const ENGLISH_LOCALE = 'en-GB';

export function translator(locale: string, catalogue: Catalogue): Translate {
  const formats = new Map<MessageId, IntlMessageFormat>();
  const compile = (id: MessageId): IntlMessageFormat => {
    const own: string | undefined = catalogue[id];
    // Tags are off, so that a glyph such as the exit's is plain text.
    const format = new IntlMessageFormat(own ?? ENGLISH[id], own ? locale : ENGLISH_LOCALE, undefined, {
      ignoreTag: true,
    });
    formats.set(id, format);
    return format;
  };
  return (id, values) => String((formats.get(id) ?? compile(id)).format(values));
}

/** A message in the page's language. Call it when the text is shown, and keep ids in tables. */
export const t: Translate = translator(ENGLISH_LOCALE, ENGLISH);

/** "a, b and c". */
export function listOf(items: Iterable<string>): string {
  return new Intl.ListFormat(ENGLISH_LOCALE).format(items);
}
