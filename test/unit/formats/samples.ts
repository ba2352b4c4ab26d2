import { readMaze } from '../../../src/formats/read-maze';
import { FormatError } from '../../../src/formats/reading';

export const CAT_FLAP = `; A comment.
title: Cat Flap
rules: xorgramana
moves: 40
start: 1
word: cat at 1,3 across opens 6,2
hint: The c runs left as soon as it can.
solution: rdurrdluldrrrdlrurr
grid:
#########
#1....###
##ca..|>#
#...t.###
#########
`;

/** Every object of the 1987 game. Each map piece lies outside the quarter that it reveals, bar one. */
export const XOR_GRID = [
  '#'.repeat(32),
  ...['12-|@fchvox>', '+.]}{[..+', ...Array(27).fill(''), '@..o'].map((row) => `#${row.padEnd(30, '.')}#`),
  '#'.repeat(32),
];

const translated = (glyphs, symbols) =>
  XOR_GRID.map((row) => Array.from(row, (glyph) => symbols[glyphs.indexOf(glyph)]).join(''));

const XOR_GLYPHS = '.#-|@fchvox[]{}>+12';
// Two cameras, the pieces from the top right clockwise, and two cameras for the teleports.
const POSITIONS = ['0 0', '0 0', '3 2', '4 2', '5 2', '6 2', '1 1', '8 1'];

export const XORCURSES_TEXT = [
  'Sampler',
  '250',
  ...translated(XOR_GLYPHS, ' #-|@!<oxDSMMMME+12'),
  ...POSITIONS,
  '',
].join('\n');

const hex = (value) => Number(value).toString(16).padStart(2, '0');

/** Fletcher-16 by its definition, not by the reader's loop. */
export function withChecksum(data) {
  const codes = Array.from(data, (character) => character.charCodeAt(0));
  const simple = codes.reduce((sum, code) => sum + code, 0);
  const weighted = codes.reduce((sum, code, index) => sum + code * (codes.length - index), 0);
  return data + hex(simple % 255 || 255) + hex(weighted % 255 || 255);
}

const digitRows = translated(XOR_GLYPHS, '0123456789abbbbcdef');
export const XORCURSES_MAP_DATA = [
  'XorCurses__Map',
  'Sampler'.padStart(20),
  '00fa',
  ...POSITIONS.flatMap((pair) => pair.split(' ').map(hex)),
  ...digitRows.filter((_, y) => y % 2 === 0),
  ...digitRows.filter((_, y) => y % 2 === 1),
].join('');

export const xorCursesMapOf = (data) =>
  data
    .match(/.{1,48}/g)
    .map((line) => `${withChecksum(line.padEnd(48, '0'))}\n`)
    .join('');

export const XORCURSES_MAP = xorCursesMapOf(XORCURSES_MAP_DATA);

export const CHROMA = `# A comment.
chroma level

mode: xor
title: Sampler
size: 32 32
player: 2

data:
${translated(XOR_GLYPHS, ' %-|*daDAoSMmNn/T12').join('\n')}
`;

export const SAMPLES = { maze: CAT_FLAP, txt: XORCURSES_TEXT, xcm: XORCURSES_MAP, chroma: CHROMA };

/** The message that refuses a file, or null if it is read. Any other kind of error is thrown on. */
export function refusalOf(content) {
  try {
    readMaze(content);
    return null;
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
}
