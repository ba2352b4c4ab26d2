import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { MESSAGE_LANGUAGES } from '../../src/messages/locales.ts';
import { WORD_LIST, WORD_LIST_CACHE } from '../../src/platform/word-list-cache.ts';
import { LANGUAGE_FOLDER } from './messages.ts';
import { pageText } from './page-texts.ts';

const GROUND = '#12141a';
const WORKER_PARTS = ['earlier-builds.js', 'kept-languages.js'];
const DESCRIPTIONS = Object.fromEntries(
  MESSAGE_LANGUAGES.map((code) => [code, pageText('shell.page.description', code)]),
);

/** The manifest, and a service worker that keeps the game for offline play. src/platform/offline.ts starts it. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'XorGramana',
      short_name: 'XorGramana',
      lang: 'en-GB',
      description: DESCRIPTIONS.en,
      ...{ description_localized: DESCRIPTIONS },
      categories: ['games'],
      theme_color: GROUND,
      background_color: GROUND,
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      // Everything is kept unless it is named here, so a new part of the game works offline by itself.
      globPatterns: ['**/*'],
      globIgnores: [
        'words/*-*.json',
        'words/*.txt',
        'icons/{*-512,apple-*}.png',
        '**/*.{gz,br}',
        `${LANGUAGE_FOLDER}**`,
        'languages.json',
        ...WORKER_PARTS,
      ],
      importScripts: WORKER_PARTS,
      // Every screen is a fragment of one page, so no other path stands for it, and a query changes nothing.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        { urlPattern: WORD_LIST, handler: 'StaleWhileRevalidate', options: { cacheName: WORD_LIST_CACHE } },
        // Only a language or a part of an earlier build gets here, and WORKER_PARTS may have kept it.
        {
          urlPattern: /\/assets\//,
          handler: async ({ request }) => (await caches.match(request)) ?? fetch(request),
        },
      ],
    },
  });
}
