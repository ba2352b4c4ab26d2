import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadWorld } from '../../../src/maze/load';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld, openMaze, play, playAll, withEvents } from '../../../src/maze/play';
import { choreograph } from '../../../src/scenes/board/choreography';
import { following, viewportFor } from '../../../src/scenes/board/framing';
import { Playback } from '../../../src/scenes/board/playback';
import { Shown } from '../../../src/scenes/board/shown';
import { CellFrames } from '../../../src/scenes/editor/board/stamps';
import { mapContent } from '../../../src/scenes/map/map-content';
import { marksOf } from '../../../src/scenes/replay/marks';
import { mazes, moveLists, seeded } from '../arbitraries';

const cuesOf = (world, action) =>
  choreograph(withEvents(world, action), (word) => world.words[word].cells.length);
const picture = ({ glyphs, active, isExitOpen, areWallsVisible }) => [
  glyphs.join(''),
  active,
  isExitOpen,
  areWallsVisible,
];

test('at any frame rate, the animation ends on the position that the rules reached', () => {
  fc.assert(
    fc.property(mazes(), moveLists(), fc.integer({ min: 5, max: 400 }), (maze, moves, frameMs) => {
      const world = loadWorld(maze);
      const shown = new Shown(world);
      const playback = new Playback({
        begin: (cue) => shown.begin(cue),
        pose: () => {},
        finish: (cue) => shown.finish(cue),
      });
      playback.add(cuesOf(world, () => openMaze(world)));
      for (const move of moves) {
        const cues = cuesOf(world, () => play(world, move));
        expect(cues.map(({ start }) => start)).toEqual(cues.map(({ start }) => start).sort((a, b) => a - b));
        playback.add(cues);
        playback.advance(frameMs);
      }
      while (playback.isPlaying) playback.advance(frameMs);
      expect(picture(shown)).toEqual(picture(new Shown(world)));
    }),
    seeded(1000),
  );
});

test('a column falls together, so twenty letters take less than five times as long as one', () => {
  const duration = (letters) => {
    const rows = (count, row) => Array(count).fill(row);
    const world = createMazeWorld(
      mazeWith({
        rules: 'xor',
        grid: ['####', ...rows(letters, '#f##'), '#1.#', ...rows(10, '#.##'), '##>#', '####'],
      }),
    );
    return Math.max(...cuesOf(world, () => play(world, 'r')).map((cue) => cue.start + cue.duration));
  };
  expect(duration(20)).toBeLessThan(duration(1) * 5);
});

test('waiting moves speed the animation up', () => {
  const frames = (moves) => {
    const playback = new Playback({ begin() {}, pose() {}, finish() {} });
    for (let move = 0; move < moves; move++)
      playback.add([{ event: { type: 'exitOpened' }, start: 0, duration: 160 }]);
    let count = 0;
    for (; playback.isPlaying; count++) playback.advance(16);
    return count;
  };
  expect(frames(1)).toBe(10);
  expect(frames(20)).toBeLessThan(50);
});

test('the default view never has fewer than 9 cells either way, and the classic one has 8 by 8', () => {
  const side = fc.integer({ min: 150, max: 5000 });
  fc.assert(
    fc.property(side, side, fc.constantFrom(1, 1.5, 2, 3), (width, height, ratio) => {
      expect(
        Math.min(width, height) / viewportFor(width, height, ratio, 'standard').tileSize,
      ).toBeGreaterThanOrEqual(9);
      const classic = viewportFor(width, height, ratio, 'classic');
      expect([classic.width / classic.tileSize, classic.height / classic.tileSize]).toEqual([8, 8]);
    }),
    seeded(200),
  );
});

test('the view counts whole cells, and stops at the edges', () => {
  const span = { tileSize: 10, view: 115, cells: 30 };
  expect([7, 8, 29].map((cell) => following(0, cell, 3, span))).toEqual([0, 5, 185]);
  expect([13, 12, 1].map((cell) => following(100, cell, 3, span))).toEqual([100, 90, 0]);
});

test('the bare map shows only revealed quarters, masks only in xor, and blanks but never letters', () => {
  const grid = ['########', '#1[@.@.#', '#f>..f>#', '#......#', '#......#', '########'];
  const words = [{ spelling: 'fat', at: { x: 2, y: 1 }, direction: 'across', opens: [], clue: '' }];
  const revealed = (fields) => {
    const world = createMazeWorld(mazeWith({ grid, ...fields }));
    playAll(world, 'r');
    return mapContent(world, true);
  };
  expect(revealed({ rules: 'xor' }).objects).toEqual([
    { glyph: '@', x: 3, y: 1 },
    { glyph: '>', x: 2, y: 2 },
  ]);
  const { objects, blanks, walls } = revealed({ words });
  expect(objects).toEqual([{ glyph: '>', x: 2, y: 2 }]);
  expect(blanks).toEqual([
    { x: 2, y: 1 },
    { x: 3, y: 1 },
  ]);
  expect(walls.reduce((cells, { length }) => cells + length, 0)).toBe(6);
});

test('the full map adds the shields, and ticks a room once its masks are taken', () => {
  const rooms = [{ from: { x: 1, y: 1 }, to: { x: 2, y: 1 }, text: '' }];
  const world = createMazeWorld(
    mazeWith({ rules: 'xor', rooms, grid: ['######', '#1@.2#', '#>####', '######'] }),
  );
  expect(mapContent(world, false).ticks).toEqual([]);
  playAll(world, 'r');
  expect(mapContent(world, false)).toMatchObject({
    objects: [
      { glyph: '1', x: 2, y: 1 },
      { glyph: '2', x: 4, y: 1 },
    ],
    ticks: [{ x: 2, y: 1.5 }],
  });
  expect(mapContent(world, true)).toMatchObject({ objects: [], ticks: [] });
});

test('only the full map has force fields, and the whole of a word that leaves its quarter', () => {
  const grid = ['########', '#1[-.->#', '#|.....#', '#......#', '#......#', '########'];
  const words = [
    { spelling: 'at', at: { x: 3, y: 2 }, direction: 'across', opens: [{ x: 1, y: 2 }], clue: '' },
  ];
  const world = createMazeWorld(mazeWith({ grid, words }));
  playAll(world, 'r');
  expect(mapContent(world, false)).toMatchObject({
    fields: [
      { glyph: '-', x: 3, y: 1, isGate: false },
      { glyph: '|', x: 1, y: 2, isGate: true },
    ],
    blanks: [{ x: 3 }, { x: 4 }],
  });
  expect(mapContent(world, true)).toMatchObject({ fields: [], blanks: [{ x: 3 }] });
});

test('the timeline marks words, masks, blasts and deaths', () => {
  const words = [{ spelling: '*', at: { x: 2, y: 2 }, direction: 'across', opens: [], clue: '' }];
  const maze = mazeWith({ words, grid: ['#######', '#>#h###', '#1@-..#', '###u###', '#######'] });
  expect(marksOf(maze, 'rrr').map(({ move, kind }) => `${move} ${kind}`)).toEqual([
    '1 mask',
    '1 word',
    '3 blast',
    '3 death',
  ]);
});

test('the border differs from other walls in a maze with a bomb, even once that has gone off', () => {
  const kindsOfWall = (letter, moves) => {
    const grid = ['######', '#1f..#', '#.#..#', `#>#${letter}.#`, '######'];
    const world = createMazeWorld(mazeWith({ grid, rules: 'xor' }));
    playAll(world, moves);
    const { terrainAt } = new Shown(world);
    return [terrainAt(2, 0), terrainAt(5, 4), terrainAt(2, 2)].map((frame) => frame.split(' ')[0]);
  };
  expect(kindsOfWall('f', '')).toEqual(['wall', 'wall', 'wall']);
  for (const moves of ['', 'r']) expect(kindsOfWall('h', moves)).toEqual(['border', 'border', 'wall']);
});

test('the editor shows every wall and floor as play does', () => {
  fc.assert(
    fc.property(mazes(), (maze) => {
      const [frames, { terrainAt }] = [new CellFrames(maze), new Shown(loadWorld(maze))];
      const cells = maze.grid.flatMap((row, y) => [...row].map((_, x) => [x, y]));
      expect(cells.map(([x, y]) => frames.at(x, y)[0])).toEqual(cells.map(([x, y]) => terrainAt(x, y)));
    }),
    seeded(50),
  );
});

test('the editor draws rows afresh that have not changed, when the first bomb comes or the last goes', () => {
  const plain = mazeWith({ grid: ['#####', '#1f>#', '#####'] });
  const framesWith = (letter) => new CellFrames({ ...plain, grid: plain.grid.with(1, `#1${letter}>#`) });
  expect(framesWith('c').differsOnlyByCells(framesWith('f'))).toBe(true);
  expect(framesWith('h').differsOnlyByCells(framesWith('v'))).toBe(true);
  expect(framesWith('h').differsOnlyByCells(framesWith('f'))).toBe(false);
  expect(framesWith('f').differsOnlyByCells(framesWith('h'))).toBe(false);
});
