import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

const port = Number(process.env.TEST_PORT ?? 4173);

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: 'en-GB',
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
    // Drawing animations in software is a third of a test's cost. A test that needs them calls `withFullMotion`.
    reducedMotion: 'reduce',
    // Otherwise every test would download the whole game for offline play.
    serviceWorkers: 'block',
  },
  // The production build, served by the game's own command.
  webServer: { command: `node dist/cli/xorgramana.js --port ${port}`, url: `http://127.0.0.1:${port}/` },
});
