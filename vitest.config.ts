import { defineConfig } from 'vitest/config';
import { packTranslations } from './scripts/build/pack-translations.ts';
import { packs } from './scripts/build/packs.ts';

export default defineConfig({
  plugins: [packs(), packTranslations()],
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
