// Imports point one way and never in a circle, type imports included: see docs/architecture.md.

const HEADLESS = ['maze', 'motus', 'formats', 'game', 'solver', 'rooms', 'editor', 'messages'];

/** The folders of src/ that each may import from, besides itself. `scenes` and `app` may import any but `cli`. */
const LAYERS = {
  maze: [],
  motus: [],
  'formats(?!/read-maze)': ['maze'],
  game: ['maze'],
  'solver(?!/hints)': ['maze'],
  'solver/hints': ['maze', 'solver', 'rooms'],
  rooms: ['maze', 'motus', 'formats', 'solver(?!/hints)'],
  editor: ['maze', 'formats', 'rooms', 'messages'],
  messages: ['maze', 'formats', 'motus', 'rooms'],
  cli: ['maze', 'motus', 'formats', 'solver', 'rooms', 'messages'],
  packs: ['maze', 'formats'],
  platform: ['messages'],
  saves: ['maze', 'motus', 'formats', 'game', 'rooms', 'messages', 'packs', 'platform'],
  ui: ['messages', 'platform'],
  art: ['maze', 'platform', 'saves'],
};

/** A list of listeners, with nothing of the browser in it. */
const SIGNAL = '^src/platform/signal';

const folders = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([folder, below]) =>
      forbid(
        `layer-${folder}`,
        { path: folders([folder]) },
        { path: '^src/', pathNot: [folders([folder, ...below]), SIGNAL] },
      ),
    ),
    forbid('read-maze-is-for-scripts', { path: '^src/' }, { path: '^src/formats/read-maze' }),
    forbid('only-app-knows-app', { path: folders(['scenes']) }, { path: folders(['app', 'cli']) }),
    forbid('headless', { path: folders([...HEADLESS, 'cli']) }, { path: 'node_modules/(phaser|howler)/' }),
    forbid(
      'platform-draws-nothing',
      { path: folders(['platform', 'saves', 'ui']) },
      { path: 'node_modules/phaser/' },
    ),
    forbid('node-only-in-cli', { pathNot: folders(['cli']) }, { dependencyTypes: ['core'] }),
    forbid(
      'overlays-get-interfaces',
      { path: '^src/scenes/(maze|hints|replay|map)/', pathNot: '^src/scenes/maze/open' },
      { path: '^src/scenes/maze/maze-screen' },
    ),
    forbid(
      'board-knows-no-screen',
      { path: '^src/scenes/board/' },
      { path: '^src/scenes/', pathNot: '^src/scenes/(board/|stage)' },
    ),
    forbid(
      'motus-and-mazes-apart',
      { path: '^src/scenes/(maze|hints|replay|map|editor)/' },
      { path: '^src/(scenes/)?motus/' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(css|maze|json)$' },
    enhancedResolveOptions: {
      extensions: ['.ts', '.js'],
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
    },
  },
};
