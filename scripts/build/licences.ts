import type { Plugin } from 'vite';
import { noticeOf } from '../words/notices.ts';

const FILE_NAME = 'licences.txt';
/** These reach the page through style sheets and the service worker, where Vite does not look. */
const UNSEEN = ['@fontsource/atkinson-hyperlegible', '@fontsource/bitter', 'workbox-core'];
const SOURCES = 'The source of each of these is in the npm package of that name and version.\n';

/** Ships the licence of every library and font in the page. The word lists have their own, beside them. */
export function licences(): Plugin {
  return {
    name: 'licences',
    config: () => ({ build: { license: { fileName: FILE_NAME } } }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const file = bundle[FILE_NAME];
        if (file?.type !== 'asset') return this.error(`Vite did not write ${FILE_NAME}.`);
        file.source = [file.source, SOURCES, ...UNSEEN.map(noticeOf)].join('\n');
      },
    },
  };
}
