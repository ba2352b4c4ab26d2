import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGE_FOLDER } from './messages.ts';

const READER = fileURLToPath(new URL('read-translations.ts', import.meta.url));

/** Makes a download of each pack's texts in each language. `virtual:pack-translations` has their addresses. */
export function packTranslations(root = 'levels'): Plugin {
  return {
    name: 'pack-translations',
    resolveId: { filter: { id: /^virtual:pack-translations/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:pack-translations/ },
      async handler() {
        // Through Vite, since a config file cannot follow the game's own imports.
        const { module } = await runnerImport<typeof import('./read-translations.ts')>(READER);
        const files = module.readTranslations(root);
        for (const { path } of files) if (existsSync(path)) this.addWatchFile(resolve(path));
        const addresses = Object.entries(module.compileTranslations(files)).map(([name, table]) => {
          const source = JSON.stringify(table);
          // Only a build can emit files.
          if (this.environment.mode !== 'build')
            return [name, `data:application/json,${encodeURIComponent(source)}`];
          const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
          const fileName = `${LANGUAGE_FOLDER}${name}-${hash}.json`;
          this.emitFile({ type: 'asset', fileName, source });
          return [name, fileName];
        });
        return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
      },
    },
  };
}
