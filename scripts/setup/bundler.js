import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import util from 'node:util';

// Makes sure that the bundler can run. It works on Node 21.7 to 22.11, but does not say so, and npm therefore
// leaves its native part out without a word.

if (!util.styleText) {
  console.error(
    `Node ${process.versions.node} cannot build the game. Use 20.19 or later, but not 21.0 to 21.6.`,
  );
  process.exit(1);
}

const isGlibc = () => process.report.getReport().header.glibcVersionRuntime !== undefined;
const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
const [path, binding] =
  Object.entries(locked).find(
    ([path, { os, cpu, libc }]) =>
      path.startsWith('node_modules/@rolldown/binding-') &&
      os?.includes(process.platform) &&
      cpu?.includes(process.arch) &&
      (libc?.includes(isGlibc() ? 'glibc' : 'musl') ?? true),
  ) ?? [];

if (path && !existsSync(path)) {
  const name = `${path.slice('node_modules/'.length)}@${binding.version}`;
  console.log(`Installing ${name}…`);
  const options =
    '--no-save --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode =
    spawnSync(`npm install ${options} ${name}`, { stdio: 'inherit', shell: true }).status ?? 1;
}
