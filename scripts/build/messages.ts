import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { normalizePath, runnerImport, type Plugin } from 'vite';
import { firstKnown, localeOf, MESSAGE_LANGUAGES, type MessageLanguage } from '../../src/messages/locales.ts';
import { PARTS, type CompiledMessages, type Part } from '../../src/messages/parts.ts';
import { firstChunks } from './first-download.ts';

const CATALOGUES = normalizePath(fileURLToPath(new URL('../../src/messages/catalogues.ts', import.meta.url)));
/** A file in here, under the code of its language, is downloaded and kept only by those who use that language. */
export const LANGUAGE_FOLDER = 'assets/languages/';

interface MessageFile {
  language: MessageLanguage;
  part: Part;
  messages: CompiledMessages;
  fileName: string;
}

async function compileFiles(): Promise<MessageFile[]> {
  // Through Vite, since a config file cannot follow the game's own imports.
  const { module } = await runnerImport<typeof import('../../src/messages/catalogues.ts')>(CATALOGUES);
  const compile = async (language: MessageLanguage, part: Part): Promise<MessageFile> => {
    const messages = await module.fetchMessages(language, part);
    const hash = createHash('sha256').update(JSON.stringify(messages)).digest('hex').slice(0, 8);
    // Motus is kept for offline play in every language.
    const folder = part === 'motus' ? 'assets/motus.' : LANGUAGE_FOLDER;
    const fileName = `${folder}${language}${part === 'motus' ? '' : `/${part}`}-${hash}.json`;
    return { language, part, messages, fileName };
  };
  return Promise.all(MESSAGE_LANGUAGES.flatMap((language) => PARTS.map((part) => compile(language, part))));
}

/** It fetches JSON, since a browser would remember an import that failed, and never try it again. */
function downloader(files: MessageFile[]): string {
  const paths = Object.fromEntries(files.map((file) => [`${file.language}/${file.part}`, file.fileName]));
  return `
    export const builtIn = () => ({});
    export async function fetchMessages(language, part) {
      const response = await fetch(${JSON.stringify(paths)}[language + '/' + part]);
      if (!response.ok) throw new Error(response.url + ': ' + response.status);
      return response.json();
    }`;
}

/** Sets `lang` and starts the first download while the main script is still on its way. */
function headStart(files: MessageFile[]): string {
  const first = files.filter(({ part }) => part === 'first');
  const known = Object.fromEntries(
    first.map((file) => [file.language, [localeOf(file.language), file.fileName]]),
  );
  return `{
    const known = ${JSON.stringify(known)}, tags = [...navigator.languages];
    try { tags.unshift(String(JSON.parse(localStorage.getItem('xorgramana/settings/')).data.language)); } catch {}
    const [lang, href] = known[(${firstKnown})(tags, Object.keys(known))];
    document.documentElement.lang = lang;
    document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as: 'fetch', crossOrigin: '', href }));
  }`.replace(/\s*\n\s*/g, ' ');
}

/** The ids that some code names, whole or as the start of a template. */
function idsNamedIn(code: string, ids: string[]): string[] {
  const named = [...code.matchAll(/[`'"]([a-z]\w*\.[\w.-]*)([`'"]|\$\{)/gi)];
  return ids.filter((id) =>
    named.some(([, start, end]) => (end === '${' ? id.startsWith(start) : id === start)),
  );
}

/** Compiles each language into files of its own, so that the page ships no ICU parser and no language that it does not use. */
export function messages(): Plugin {
  let files: MessageFile[];
  return {
    name: 'messages',
    apply: 'build',
    async buildStart() {
      files = await compileFiles();
      for (const { fileName, messages } of files)
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(messages) });
    },
    load: { filter: { id: CATALOGUES }, handler: () => downloader(files) },
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('</title>', (end) => `${end}\n<script>${headStart(files)}</script>`),
    },
    generateBundle(_, bundle) {
      const ofLanguages = Object.keys(bundle).filter((name) => name.startsWith(LANGUAGE_FOLDER));
      this.emitFile({
        type: 'asset',
        fileName: 'languages.json',
        source: JSON.stringify(ofLanguages.sort()),
      });

      const later = Object.keys(files.find(({ part }) => part === 'rest')!.messages);
      const tooEarly = idsNamedIn(
        firstChunks(bundle)
          .map(({ code }) => code)
          .join(),
        later,
      );
      if (tooEarly.length > 0)
        this.error(`The first download uses ${tooEarly.join(', ')}: add to FIRST in src/messages/parts.ts.`);
    },
  };
}
