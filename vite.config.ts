import { defineConfig } from 'vite';
import { packTranslations } from './scripts/build/pack-translations.ts';
import { firstDownload } from './scripts/build/first-download.ts';
import { packs } from './scripts/build/packs.ts';
import { licences, UNSEEN_IN_PAGE } from './scripts/build/licences.ts';
import { liveReload } from './scripts/build/live-reload.ts';
import { messages } from './scripts/build/messages.ts';
import { offline } from './scripts/build/offline.ts';
import { pageTexts } from './scripts/build/page-texts.ts';
import { phaserParts } from './scripts/build/phaser-parts.ts';

export default defineConfig({
  // Relative addresses let the build work from any sub-path.
  base: './',
  plugins: [
    phaserParts(),
    packs(),
    packTranslations(),
    licences(UNSEEN_IN_PAGE),
    messages(),
    pageTexts(),
    firstDownload(),
    offline(),
    liveReload(),
  ],
  worker: { format: 'es' },
  build: { outDir: 'dist/web', target: 'es2022', chunkSizeWarningLimit: 1500, reportCompressedSize: false },
});
