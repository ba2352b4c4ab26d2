import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '../chromium';

// Installs a Chromium for the browser tests, if there is none.

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
const INSTALLERS = [
  ...(canUseApt ? ['chromium-headless-shell', 'chromium'] : []).map(
    (name) => `apt-get update -q && apt-get install -qy --no-install-recommends ${name}`,
  ),
  'npx playwright install --no-shell chromium',
];

for (const command of INSTALLERS) {
  if (findChromium()) break;
  console.log(`No Chromium was found. Running: ${command}`);
  spawnSync(command, {
    stdio: 'inherit',
    shell: true,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one, and put it on PATH or in CHROMIUM_PATH.',
  );
  process.exitCode = 1;
}
