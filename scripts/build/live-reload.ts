import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { phaserParts } from './phaser-parts.ts';

/** What the development server needs beyond the build's plugins. */
export function liveReload(): Plugin {
  return {
    name: 'live-reload',
    apply: 'serve',
    // Vite bundles libraries ahead of time, without the page's plugins. It must find the workers' libraries then too.
    config: () => ({
      optimizeDeps: {
        entries: ['index.html', 'src/**/*worker.ts'],
        rolldownOptions: { plugins: [phaserParts()] },
      },
    }),
    // The packs are read from a folder, so Vite cannot know that a new or changed file there concerns them.
    configureServer({ watcher, environments: { client } }) {
      watcher.on('all', (_, path) => {
        if (!path.startsWith(resolve('levels'))) return;
        for (const [id, module] of client.moduleGraph.idToModuleMap)
          if (id.includes('virtual:')) client.moduleGraph.invalidateModule(module);
        client.hot.send({ type: 'full-reload' });
      });
    },
  };
}
