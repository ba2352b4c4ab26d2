import type { Plugin, Rolldown } from 'vite';

function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

/** The chunks that the first screen waits for, the entry first. */
export function firstChunks(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = chunksOf(bundle);
  const first = new Set(chunks.filter(({ isEntry }) => isEntry));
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

function holdsPhaser({ moduleIds }: Rolldown.OutputChunk): boolean {
  return moduleIds.some((id) => id.includes('/node_modules/phaser/'));
}

/** A plain link would be found ahead of the parser, and take the line from the menu's script. This follows it. */
function phaserPreload(bundle: Rolldown.OutputBundle): string {
  const names = chunksOf(bundle)
    .filter((chunk) => holdsPhaser(chunk) || chunk.facadeModuleId?.endsWith('/src/scenes/game.ts'))
    .map(({ fileName }) => `./${fileName}`);
  const link = `{ rel: 'modulepreload', crossOrigin: '', fetchPriority: 'low', href }`;
  return `<script>for (const href of ${JSON.stringify(names)}) document.head.append(Object.assign(document.createElement('link'), ${link}))</script>`;
}

/** Puts the first screen's styles and fonts in the page, so that they arrive while its script is being asked for. */
export function firstDownload(): Plugin {
  return {
    name: 'first-download',
    apply: 'build',
    config: () => ({ build: { modulePreload: { polyfill: false } } }),
    generateBundle(_, bundle) {
      if (firstChunks(bundle).some(holdsPhaser))
        this.error('src/app/main.ts must import no Phaser, even through other modules.');
    },
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const head = `<style>${takeStyles(bundle!, firstChunks(bundle!))}</style>\n</head>`;
        return html
          .replace(/ *<link rel="stylesheet".*\n/g, '')
          .replace('</head>', () => head)
          .replace('</body>', () => `${phaserPreload(bundle!)}\n</body>`);
      },
    },
  };
}
