import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

// Leaves a .gz and a .br beside each file of the page that gains from it, for the server to send instead.

const ROOT = process.argv[2] ?? 'dist/web';
const COMPRESSIBLE = /\.(html|js|css|json|svg|webmanifest|maze|md|txt)$/;

async function compress(path: string): Promise<void> {
  const content = await readFile(path);
  // Brotli's best setting is slow, so it is kept for the code that the first screen waits for.
  const params = { [constants.BROTLI_PARAM_QUALITY]: /\.(html|js|css)$/.test(path) ? 11 : 6 };
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content, { params }));
}

const names = await readdir(ROOT, { recursive: true });
await Promise.all(names.filter((name) => COMPRESSIBLE.test(name)).map((name) => compress(join(ROOT, name))));
