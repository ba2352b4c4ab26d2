import type { Plugin } from 'vite';
import { noticeOf } from '../words/notices.ts';
import { packageText } from '../words/packages.ts';

const FILE_NAME = 'licences.txt';
/** These reach the page through style sheets and the service worker, where Vite does not look. */
export const UNSEEN_IN_PAGE = ['@fontsource/atkinson-hyperlegible', '@fontsource/bitter', 'workbox-core'];
const SOURCES = 'The source of each of these is in the npm package of that name and version.\n';

/** These are published under the MIT licence without its text. Their author ships his notice with `mrmime`. */
const MISSING_TEXTS: Readonly<Record<string, string>> = {
  sirv: 'mrmime/license',
  '@polka/url': 'mrmime/license',
};
/** A heading of Vite's list that has no text under it. */
const BARE_HEADING = /^## (\S+) - .*\n(?=\s*(^## \S+ - |(?![^])))/gm;

/** Fills in the licences that Vite found no file for, and throws for one that is not known. */
export function withMissingTexts(list: string): string {
  return list.replace(BARE_HEADING, (heading, name: string) => {
    if (!MISSING_TEXTS[name])
      throw new Error(`${name} has no licence text to ship: add it to MISSING_TEXTS.`);
    return `${heading}\n${packageText(MISSING_TEXTS[name])}`;
  });
}

/** Ships the licence of every library in a build, and of the `unseen` packages. The word lists have their own, beside them. */
export function licences(unseen: readonly string[] = []): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: FILE_NAME } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const file = bundle[FILE_NAME];
        if (file?.type !== 'asset') return this.error(`Vite did not write ${FILE_NAME}.`);
        file.source = [withMissingTexts(String(file.source)), SOURCES, ...unseen.map(noticeOf)].join('\n');
      },
    },
  };
}
