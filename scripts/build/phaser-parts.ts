import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { LEFT_OUT } from './phaser-left-out.ts';

const PHASER_SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const RENDERER_FLAGS = /typeof (?:CANVAS_RENDERER|WEBGL_RENDERER)\b/g;
const OTHER_FLAGS = /typeof (?:WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** Makes `import Phaser from 'phaser'` mean the parts listed in src/app/phaser-parts.js, built from Phaser's source. */
export function phaserParts(): Plugin {
  const unmatched = new Set(LEFT_OUT);
  return {
    name: 'phaser-parts',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: resolve('src/app/phaser-parts.js') },
          { find: /^phaser-source/, replacement: PHASER_SOURCE },
        ],
      },
    }),
    load: {
      filter: { id: /phaser[\\/]src[\\/]/ },
      handler(id) {
        const path = normalizePath(relative(PHASER_SOURCE, id)).replace(/\.js$/, '');
        const entry = LEFT_OUT.find(([pattern]) => pattern.test(path));
        if (entry) unmatched.delete(entry);
        return entry?.[1];
      },
    },
    generateBundle() {
      for (const [pattern] of unmatched) this.error(`Nothing in Phaser matches ${pattern}.`);
    },
    transform: {
      filter: { id: /phaser[\\/]src[\\/]/ },
      // Phaser's own build replaces these `typeof` flags. The debugger that it requires is not installed.
      handler: (code) => ({
        code: code
          .replace(RENDERER_FLAGS, 'true')
          .replace(OTHER_FLAGS, 'false')
          .replace(/require\('(?:phaser3spectorjs|\.\.\/sound\/SoundManagerCreator)'\)/, 'null'),
        map: null,
      }),
    },
  };
}
