import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from './server';

// Installs the game as a user would, outside the checkout, and tries every command.
// The tarball is made from the working tree. The git install is of the last commit.

const MAZE = 'solution: rr\ngrid:\n#####\n#1.>#\n#####\n';

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function checkServing(bin: string, web: string): Promise<void> {
  const { address, stop } = await startServer(bin);
  try {
    const built = readdirSync(web, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.(?!gz$|br$)\w+$/.test(name),
    );
    for (const name of ['', 'sw.js', 'words/en.json', 'words/fr.json', 'words/it.json', ...built]) {
      const response = await fetch(address + name);
      assert.equal(response.status, 200, `/${name} is not served`);
      assert.ok((await response.arrayBuffer()).byteLength > 0, `/${name} is empty`);
      if (/^$|\.(js|css|json)$/.test(name))
        assert.ok(response.headers.get('content-encoding'), `/${name} is not compressed`);
    }
    assert.equal((await fetch(`${address}package.json`)).status, 404);
  } finally {
    stop();
  }
}

async function checkInstall(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"private": true}');
  writeFileSync(join(folder, 'walk.maze'), MAZE);
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const bin = join(folder, 'node_modules/.bin/xorgramana');
  assert.equal(JSON.parse(run(folder, bin, 'verify', '--json', 'walk.maze')).status, 'won');
  assert.equal(JSON.parse(run(folder, bin, 'solve', '--json', 'walk.maze')).solution, 'rr');
  assert.match(run(folder, bin, 'convert', 'walk.maze'), /^title: walk\n/);
  await checkServing(bin, join(folder, 'node_modules/xorgramana/dist/web'));
  console.log(`Installed from ${source}: it serves, verifies, solves and converts.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'xorgramana-install-'));
try {
  run('.', 'npm', 'pack', '--pack-destination', scratch);
  await checkInstall(join(scratch, 'tarball'), join(scratch, readdirSync(scratch)[0]));
  const commit = run('.', 'git', 'rev-parse', 'HEAD').trim();
  await checkInstall(join(scratch, 'git'), `git+${pathToFileURL('.').href}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
