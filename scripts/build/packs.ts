import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

const INDEX = 'virtual:packs';
const READER = fileURLToPath(new URL('read-packs.ts', import.meta.url));

/** `virtual:packs` is the manifests and summaries. Each pack's mazes are a chunk of their own. */
export function packs(root = 'levels'): Plugin {
  // Through Vite, since a config file cannot follow the game's own imports.
  let reader: Promise<{ module: typeof import('./read-packs.ts') }> | undefined;
  return {
    name: 'packs',
    resolveId: { filter: { id: /^virtual:packs/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:packs/ },
      async handler(id) {
        const { readPackFiles, readPacks } = (await (reader ??= runnerImport(READER))).module;
        const [, packId] = id.split('/');
        if (packId) {
          const files = readPackFiles(join(root, packId));
          for (const { path } of files) this.addWatchFile(resolve(path));
          return `export default ${JSON.stringify(files.map(({ text }) => text))};`;
        }
        const entries = readPacks(root).map(
          (pack) => `{ ...${JSON.stringify(pack)}, fetch: () => import('${INDEX}/${pack.id}') }`,
        );
        return `export default [${entries.join(',')}];`;
      },
    },
  };
}
