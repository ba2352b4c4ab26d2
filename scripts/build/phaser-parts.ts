import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PHASER_SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');
const RENDERER_FLAGS = /typeof (?:CANVAS_RENDERER|WEBGL_RENDERER)\b/g;
const OTHER_FLAGS = /typeof (?:WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)\b/g;

/** Makes `import Phaser from 'phaser'` mean the parts listed in src/app/phaser-parts.js, built from Phaser's source. */
export function phaserParts(): Plugin {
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
