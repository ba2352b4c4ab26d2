import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Lets a `.maze` file be imported as text, without its comments, which give the solution away. */
export function levels(): Plugin {
  return {
    name: 'levels',
    load: {
      filter: { id: /\.maze$/ },
      handler: (path) =>
        `export default ${JSON.stringify(readFileSync(path, 'utf8').replace(/^;.*(\r?\n|\r|$)/gm, ''))};`,
    },
  };
}
