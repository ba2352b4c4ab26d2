import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { WORD_LIST, WORD_LIST_CACHE } from '../../src/platform/word-list-cache.ts';

const GROUND = '#12141a';
const EARLIER_BUILDS = 'earlier-builds.js';

/** The manifest, and a service worker that keeps the game for offline play. src/platform/offline.ts starts it. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'XorGramana',
      short_name: 'XorGramana',
      lang: 'en-GB',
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
        EARLIER_BUILDS,
      ],
      importScripts: [EARLIER_BUILDS],
      // Every screen is a fragment of one page, so no other path stands for it, and a query changes nothing.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      runtimeCaching: [
        { urlPattern: WORD_LIST, handler: 'StaleWhileRevalidate', options: { cacheName: WORD_LIST_CACHE } },
        // Only a part that this build lacks gets here, and public/earlier-builds.js may have kept it.
        {
          urlPattern: /\/assets\//,
          handler: async ({ request }) => (await caches.match(request)) ?? fetch(request),
        },
      ],
    },
  });
}
