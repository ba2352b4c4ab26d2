import { defineConfig } from 'vite';
import { licences } from './scripts/build/licences.ts';

// The command line is one file with its libraries inside, so an install needs no dependencies.
export default defineConfig({
  plugins: [licences()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/xorgramana.ts',
    outDir: 'dist/cli',
    target: 'node20',
  },
});
