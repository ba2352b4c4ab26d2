import type { Plugin } from 'vite';
import { shell as en } from '../../src/messages/en/shell.ts';
import { shell as fr } from '../../src/messages/fr/shell.ts';
import { shell as it } from '../../src/messages/it/shell.ts';
import { localeOf, MESSAGE_LANGUAGES, type MessageLanguage } from '../../src/messages/locales.ts';
import { frenchSpacing } from '../../src/messages/typography.ts';

const SHELLS: Record<MessageLanguage, Record<string, string>> = { en, fr, it };

export function pageText(id: string, language: MessageLanguage): string {
  const text: string | undefined = SHELLS[language][id];
  if (text === undefined) throw new Error(`The page asks for ${id}, which is not in the catalogue.`);
  return language === 'fr' ? frenchSpacing(text) : text;
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Fills index.html from the catalogues, for what must show even when no script loads. `{{ID}}` is the English, and
 * `{{each ID}}` is a span for each language, of which those in #no-start show only in the page's own.
 */
export function pageTexts(): Plugin {
  const spans = (id: string): string =>
    MESSAGE_LANGUAGES.map(
      (code) => `<span lang="${localeOf(code)}">${escaped(pageText(id, code))}</span>`,
    ).join(' ');
  const others = MESSAGE_LANGUAGES.map((code) => `html:not(:lang(${code})) #no-start span:lang(${code})`);
  return {
    name: 'page-texts',
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => ({
        html: html.replace(/\{\{(each )?([\w.]+)\}\}/g, (_, each, id) =>
          each ? spans(id) : escaped(pageText(id, 'en')),
        ),
        tags: [{ tag: 'style', children: `${others.join()}{display:none}`, injectTo: 'head' }],
      }),
    },
  };
}
