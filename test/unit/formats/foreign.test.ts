import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { mazeWith } from '../../../src/maze/maze';
import {
  CHROMA,
  refusalOf,
  withChecksum,
  XOR_GRID,
  XORCURSES_MAP,
  XORCURSES_MAP_DATA,
  XORCURSES_TEXT,
  xorCursesMapOf,
} from './samples';

const firstLines = (text, count) => text.split('\n').slice(0, count).join('\n');

test.each([
  ['XorCurses text', XORCURSES_TEXT],
  ['XorCurses map', XORCURSES_MAP],
  ['Chroma', CHROMA],
  ['Chroma with a stored solution', `${CHROMA}solution:\nrrdd\n`],
])('%s is known by its content, and every object is translated', (_, text) => {
  expect(readMaze(text, 'misleading.maze')).toEqual({
    maze: mazeWith({ title: 'Sampler', rules: 'xor', moves: 2000, start: 2, grid: XOR_GRID }),
    warnings: [],
    replay: null,
  });
});

test('in Chroma, shield 1 starts unless the file says otherwise', () => {
  expect(readMaze(CHROMA.replace('player: 2\n', '')).maze.start).toBe(1);
});

test.each(['1987', '### Hard ###', 'grid:', 'chroma level 2'])(
  'XorCurses text may have the title %j',
  (title) => {
    expect(readMaze(XORCURSES_TEXT.replace('Sampler', title)).maze).toMatchObject({ title, grid: XOR_GRID });
  },
);

test('a map piece with no listed position reveals the quarter that it lies in', () => {
  expect(readMaze(XORCURSES_TEXT.replace('3 2', '0 0')).maze.grid[2]).toContain('+.[}{[');
});

test('a checksum of zero is written ff', () => {
  const titles = Array.from({ length: 2000 }, (_, index) => index.toString(36).padStart(7, 'S'));
  const data = titles
    .map((title) => XORCURSES_MAP_DATA.replace('Sampler', title))
    .find((candidate) => withChecksum(candidate.slice(0, 48)).endsWith('ff'));
  expect(readMaze(xorCursesMapOf(data)).maze.grid).toEqual(XOR_GRID);
});

// prettier-ignore
test.each([
  ['Unknown glyph: "?"', 4, 6, XORCURSES_TEXT.replace('@', '?')],
  ['ragged', 4, 32, XORCURSES_TEXT.replace('@', '')],
  ['hole in the border', 4, 1, XORCURSES_TEXT.replace('#12', ' 12')],
  ['hole in the border', 3, 2, XORCURSES_TEXT.replace('###', '# #')],
  ['only one teleport', 5, 10, XORCURSES_TEXT.replace('+', ' ')],
  ['it has 8 of its 32 rows', 10, 1, firstLines(XORCURSES_TEXT, 10)],
  ['6 positions must follow', 36, 1, firstLines(XORCURSES_TEXT, 36)],
  ['Expected a position', 37, 3, XORCURSES_TEXT.replace('3 2', '3 two')],
  ['checksum does not match', 1, 49, XORCURSES_MAP.replace('Sampler', 'Simpler')],
  ['each must have 52', 1, 52, XORCURSES_MAP.replace('Sampler', 'Sample')],
  ['cut short', 5, 1, firstLines(XORCURSES_MAP, 5)],
  ['hex digit', 1, 37, xorCursesMapOf(XORCURSES_MAP_DATA.replace('00fa', '00ga'))],
  ['hole in the border', 2, 23, xorCursesMapOf(XORCURSES_MAP_DATA.replace(/(?<=^.{70})1/, '0'))],
  ['different game', 2, 1, CHROMA.replace('mode: xor\n', '')],
  ['different game', 4, 7, CHROMA.replace('mode: xor', 'mode: enigma')],
  ['rows make 32×32', 6, 7, CHROMA.replace('32 32', '32 30')],
  ['Write the size', 6, 7, CHROMA.replace('32 32', 'large')],
  ['no "data:" line', 7, 1, firstLines(CHROMA, 8)],
  ['Unknown glyph: "?"', 11, 6, CHROMA.replace('*', '?')],
  ['Unknown glyph: ":"', 11, 6, CHROMA.replace('*', ':')],
  ['ragged', 11, 32, CHROMA.replace('*', '')],
  ['Shield 2 is to start', 7, 9, CHROMA.replace('%12', '%1 ')],
])('refuses with "%s" at line %i, column %i', (cause, line, column, text) => {
  expect(refusalOf(text)).toContain(cause);
  expect(refusalOf(text)).toContain(`line ${line}, column ${column}: `);
});
