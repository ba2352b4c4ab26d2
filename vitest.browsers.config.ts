import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // WebKit takes the page's language from the environment.
    env: { LC_ALL: 'C.UTF-8' },

    include: ['test/other-browsers/*.test.ts'],
    reporters: 'verbose',
    testTimeout: 180_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 45_000, interval: 100 } },
  },
});
