import { defineConfig } from 'vitest/config';
import { packs } from './scripts/build/packs.ts';

export default defineConfig({
  plugins: [packs()],
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
