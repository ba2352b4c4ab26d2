import type { Plugin, Rolldown } from 'vite';

/** The entry imports this at once, and gets on with its own work meanwhile. */
const START = /\/src\/app\/start\.ts$/;

/** The chunks that the first screen waits for, the entry first. */
export function firstChunks(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const first = new Set([
    ...chunks.filter(({ isEntry }) => isEntry),
    ...chunks.filter(({ moduleIds }) => moduleIds.some((id) => START.test(id))),
  ]);
  for (const { imports } of first)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  return [...first];
}

/** Takes the chunks' style sheets out of the bundle, and gives their text. */
function takeStyles(bundle: Rolldown.OutputBundle, chunks: readonly Rolldown.OutputChunk[]): string {
  let css = '';
  for (const { viteMetadata } of chunks) {
    for (const name of viteMetadata!.importedCss) {
      css += String((bundle[name] as Rolldown.OutputAsset).source);
      delete bundle[name];
    }
    viteMetadata!.importedCss.clear();
  }
  if (/url\((?!["']?data:)/.test(css))
    throw new Error("A style sheet of the first screen goes into the page, so its files need '?inline'.");
  return css;
}

/**
 * Has the page ask for all the first screen's scripts at once. Its styles and fonts follow in the page itself, and so
 * arrive while those requests are still on their way.
 */
export function firstDownload(): Plugin {
  return {
    name: 'first-download',
    apply: 'build',
    config: () => ({ build: { modulePreload: { polyfill: false } } }),
    generateBundle(_, bundle) {
      const [entry] = firstChunks(bundle);
      if (entry.moduleIds.some((id) => id.includes('/node_modules/phaser/')))
        this.error('src/app/main.ts must import no Phaser, even through other modules.');
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const chunks = firstChunks(bundle!);
        const links = chunks
          .filter(({ fileName }) => !html.includes(fileName))
          .map(({ fileName }) => `<link rel="modulepreload" crossorigin href="./${fileName}">`);
        const head = [...links, `<style>${takeStyles(bundle!, chunks)}</style>`, '</head>'].join('\n');
        return html.replace(/ *<link rel="stylesheet".*\n/g, '').replace('</head>', () => head);
      },
    },
  };
}
