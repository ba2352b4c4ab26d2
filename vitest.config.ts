import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { packTranslations } from './scripts/build/pack-translations.ts';
import { packs } from './scripts/build/packs.ts';

const files = readdirSync('test/unit', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/unit/${name.replaceAll('\\', '/')}`);
/** Loading every module afresh is a quarter of the run, so it is kept for the files that replace a module or a global. */
const faking = files.filter((file) => /\bvi\.|fake-|browser-storage/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  plugins: [packs(), packTranslations()],
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'isolated', include: faking } },
      {
        extends: true,
        test: { name: 'shared', include: ['test/unit/**/*.test.ts'], exclude: faking, isolate: false },
      },
    ],
  },
});
