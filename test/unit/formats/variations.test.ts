import { describe, expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { CAT_FLAP, SAMPLES } from './samples';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const inGrid = (change) => (text) => text.replace(/(?<=grid:\n)[^]*/, change);

const OF_ANY_FORMAT = {
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'CR line ends': (text) => text.replaceAll('\n', '\r'),
  'CRLF converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
  'no final line end': (text) => text.trimEnd(),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
  'trailing white space': (text) => text.replaceAll('\n', ' \t\n'),
  'blank lines at both ends': (text) => `\n \n${text}\n\t\n`,
  'a DOS end-of-file mark': (text) => `${text}\x1a`,
};

const OF_MAZE_FILES = {
  'upper-case keys': (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase()),
  'upper-case values': (text) => text.replace(/^(rules|word|solution):.*/gm, (line) => line.toUpperCase()),
  'an upper-case grid': inGrid((rows) => rows.toUpperCase()),
  'spaces for floor': inGrid((rows) => rows.replaceAll('.', ' ')),
  'no-break spaces for floor': inGrid((rows) => rows.replaceAll('.', '\u00a0')),
  'an indented grid': inGrid((rows) => rows.replace(/^#/gm, '  #')),
  'blank lines above the grid': (text) => text.replace('grid:\n', '\ngrid:\n\n \n'),
  'spaces in cells': (text) => text.replace('1,3', '1, 3').replace('6,2', '6 , 2'),
  'spaces round colons': (text) => text.replaceAll(': ', ' :\t'),
  'no space after colons': (text) => text.replaceAll(': ', ':'),
  'white space in the moves': (text) => text.replace('rdurrd', 'r d\tu\n  rrd'),
  'continued lines': (text) => text.replace('left as', 'left\n  as').replace(' opens', '\n\topens'),
  'comments between keys': (text) => text.replace('moves:', '; moves: 7\nmoves:'),
  'a comment under "grid:"': (text) => text.replace('grid:\n', 'grid:\n; 12345678\n'),
  'every line indented': (text) => text.replace(/^/gm, '    '),
};

describe.each(Object.entries(SAMPLES))('a .%s file reads the same with', (extension, clean) => {
  const variations = { ...OF_ANY_FORMAT, ...(extension === 'maze' ? OF_MAZE_FILES : {}) };
  test.each(Object.entries(variations))('%s', (_, vary) => {
    expect(vary(clean)).not.toBe(clean);
    expect(readMaze(vary(clean))).toEqual(readMaze(clean));
  });
});

test('a file saved as Windows-1252 keeps its accents', () => {
  expect(readMaze(Buffer.from(CAT_FLAP.replace('Cat Flap', 'Café'), 'latin1')).maze.title).toBe('Café');
});
