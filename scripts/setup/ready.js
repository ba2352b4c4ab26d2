import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Installs and builds whatever is missing or out of date. It is plain JavaScript since it runs before any install.

const SOURCES = ['src', 'levels', 'sfx', 'public', 'scripts'];
const BUILT = ['dist/web/index.html.gz', 'dist/cli/xorgramana.js'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

function hasPackages() {
  const locked = readJson('package-lock.json').packages;
  return Object.keys(readJson('package.json').devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[`node_modules/${name}`]?.version;
  });
}

function isBuilt() {
  const inputs = [
    ...readdirSync('.').filter((name) => /\.(html|ts|json)$/.test(name)),
    ...SOURCES.filter(existsSync).flatMap((folder) =>
      ['.', ...readdirSync(folder, { recursive: true })].map((name) => join(folder, name)),
    ),
  ];
  const builtAt = Math.min(...BUILT.map(changedAt));
  return inputs.every((path) => changedAt(path) < builtAt);
}

// A package that was installed from a tarball has its build and no source.
if (existsSync('src')) {
  if (!hasPackages()) {
    console.log('Installing packages…');
    npm(
      `${existsSync('node_modules') ? 'install' : 'ci'} --include=dev --ignore-scripts --no-audit --no-fund`,
    );
  }
  if (!isBuilt()) npm('run build');
}
