import { defineConfig } from 'vite';
import { licences } from './scripts/build/licences.ts';

// The command line has its libraries inside, so an install needs no dependencies.
export default defineConfig({
  plugins: [licences()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    rolldownOptions: {
      input: ['src/cli/xorgramana.ts', 'src/cli/maker-thread.ts', 'src/cli/solver-thread.ts'],
    },
    outDir: 'dist/cli',
    target: 'node20',
  },
});
