import { defineConfig } from 'vitest/config';
import { levels } from './scripts/build/levels.ts';
import { packs } from './scripts/build/packs.ts';

export default defineConfig({
  plugins: [levels(), packs()],
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
