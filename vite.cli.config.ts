import { defineConfig } from 'vite';

// The command line is one file with its libraries inside, so an install needs no dependencies.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/xorgramana.ts',
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.txt' },
  },
});
