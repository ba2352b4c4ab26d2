import { defineConfig } from 'vitest/config';
import { levels } from './scripts/build/levels.ts';

export default defineConfig({
  plugins: [levels()],
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
});
