import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_FILE_BYTES } from '../../../src/formats/text';
import { CAT_FLAP, refusalOf } from './samples';

const edit = (from, to) => CAT_FLAP.replace(from, to);
const room = (width, height) =>
  ['grid:', '#'.repeat(width), '#1>'.padEnd(width, '#'), ...Array(height - 2).fill('#'.repeat(width))].join(
    '\n',
  );

test('reads every key', () => {
  const extras =
    'clue: A pet.\nauthor: A. Maker\nhue: 200\ntip: 1,1 to 4,2 Push it.\nreplay: 1\norigin: xor/3\nhint:';
  expect(readMaze(edit('hint:', extras))).toEqual({
    maze: {
      title: 'Cat Flap',
      author: 'A. Maker',
      rules: 'xorgramana',
      moves: 40,
      start: 1,
      hue: 200,
      words: [
        { spelling: 'cat', at: { x: 1, y: 3 }, direction: 'across', opens: [{ x: 6, y: 2 }], clue: 'A pet.' },
      ],
      rooms: [],
      tips: [{ from: { x: 1, y: 1 }, to: { x: 4, y: 2 }, text: 'Push it.' }],
      hint: 'The c runs left as soon as it can.',
      solution: 'rdurrdluldrrrdlrurr',
      grid: ['#########', '#1....###', '##ca..|>#', '#...t.###', '#########'],
    },
    warnings: [],
    replay: { origin: 'xor/3' },
  });
});

test('absent keys take their defaults', () => {
  expect(readMaze('grid:\n####\n#2>#\n####', 'C:\\mazes\\first.try.maze')).toMatchObject({
    maze: { title: 'first.try', rules: 'xorgramana', moves: 2000, start: 2, words: [], solution: '' },
    replay: null,
  });
});

test('an unknown key gives a warning, and nothing else changes', () => {
  expect(readMaze(edit('moves:', 'constructor: me\nmoves:'))).toEqual({
    ...readMaze(CAT_FLAP),
    warnings: ['line 4, column 1: The unknown key "constructor" is ignored.'],
  });
});

test.each([
  ['128×128', room(128, 128)],
  ['100,000 moves', edit(/(?<=solution: ).*/, 'lr'.repeat(50_000))],
  ['1 MB', CAT_FLAP.padStart(MAX_FILE_BYTES, ';')],
])('a file at the limit of %s is read', (_, text) => {
  expect(refusalOf(text)).toBeNull();
});

// prettier-ignore
test.each([
  // The grid
  ['ragged', 12, 9, edit('##ca..|>#', '##ca.|>#')],
  ['ragged', 12, 10, edit('##ca..|>#', '##ca...|>#')],
  ['ragged', 10, 9, edit('#########', '########')],
  ['hole in the border', 13, 1, edit('#...t', '....t')],
  ['hole in the border', 10, 4, edit('#########', '### #####')],
  ['Unknown glyph: "?"', 11, 4, edit('#1..', '#1.?')],
  ['Unknown glyph: a tab', 11, 4, edit('#1..', '#1.\t')],
  ['Unknown glyph: character U+00E9', 11, 4, edit('#1..', '#1.é')],
  ['only one teleport', 11, 3, edit('#1.', '#1+')],
  ['3 teleports', 11, 5, edit('#1...', '#1+++')],
  ['no exit', 10, 1, edit('|>', '|.')],
  ['no shield', 10, 1, edit('#1', '#.')],
  ['more than one shield 1', 11, 3, edit('#1.', '#11')],
  ['no letter "a"', 12, 4, edit('xorgramana', 'xor')],
  ['blank line inside', 12, 1, edit('##ca', '\n##ca')],
  ['grid comes last', 15, 1, `${CAT_FLAP}author: Me`],
  ['no rows', 1, 1, 'grid:\n'],
  ['no "grid:" line', 1, 1, 'title: Nothing'],
  ['need a "grid:" line', 9, 1, edit('grid:\n', '')],
  ['on the line below', 9, 7, edit('grid:\n', 'grid: ')],
  // The keys
  ['Shield 2 is to start', 5, 8, edit('start: 1', 'start: 2')],
  ['must be 1 or 2', 5, 8, edit('start: 1', 'start: blue')],
  ['must be xorgramana or xor', 3, 8, edit('xorgramana', 'chess')],
  ['whole number', 4, 8, edit('40', '0')],
  ['whole number', 4, 8, edit('40', '1,000')],
  ['from 0 to 359', 4, 6, edit('moves: 40', 'hue: 360')],
  ['already given on line 4', 5, 1, edit('start: 1', 'moves: 3')],
  ['Expected "key: value"', 4, 1, edit('moves:', 'moves')],
  ['Move 3 is "x"', 8, 13, edit('rdu', 'rdx')],
  ['Move 4 is "!"', 9, 4, edit('rdu', 'rd\n  u!')],
  ['newer version', 4, 9, edit('moves: 40', 'replay: 2')],
  // Words and tips
  ['runs off the grid', 6, 7, edit('1,3 across', '1,3 down')],
  ['runs off the grid', 6, 7, edit('1,3', '7,3')],
  ['gate at 5,2 is not a force field', 6, 35, edit('6,2', '6,2 5,2')],
  ['gate at 60,20 is not a force field', 6, 31, edit('6,2', '60,20')],
  ['letters a to z', 6, 7, edit('cat', 'c4t')],
  ['"across" or "down"', 6, 18, edit('across', 'up')],
  ['a cell as x,y', 6, 14, edit('1,3', '-1,3')],
  ['xor maze has no words', 2, 7, `rules: xor\nword: of at 1,1 across\n${room(4, 3)}`],
  ['its own "word" line', 4, 1, edit('moves: 40', 'clue: Too soon.')],
  ['9,9 is off the grid', 4, 6, edit('moves: 40', 'tip: 1,1 to 9,9 Too far.')],
  // Limits
  ['3×3 to 128×128', 2, 129, room(129, 3)],
  ['3×3 to 128×128', 130, 1, room(4, 129)],
  ['3×3 to 128×128', 2, 1, room(4, 2)],
  ['limit of 100,000 moves', 8, 100_011, edit(/(?<=solution: ).*/, 'l'.repeat(100_001))],
  ['limit of 1 MB', 1, 1, CAT_FLAP.padStart(MAX_FILE_BYTES + 1, ';')],
  ['empty', 1, 1, ' \n'],
  ['not a text file', 1, 1, Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13)],
])('refuses with "%s" at line %i, column %i', (cause, line, column, content) => {
  expect(refusalOf(content)).toContain(cause);
  expect(refusalOf(content)).toContain(`line ${line}, column ${column}: `);
});
