import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WriteError } from '../../../src/formats/errors';
import { readLink, writeLink } from '../../../src/formats/link';
import { writeMaze, writePack, writeReplay, writeStoredMaze } from '../../../src/formats/maze-writer';
import { readStoredMaze } from '../../../src/formats/parse-maze';
import { readMaze } from '../../../src/formats/read-maze';
import { readDrafts } from '../../../src/formats/read-pack';
import { plainText } from '../../../src/formats/reading';
import { MAX_FILE_BYTES } from '../../../src/formats/text';
import { fingerprint } from '../../../src/maze/fingerprint';
import { MAX_MOVE_LIST } from '../../../src/maze/moves';
import { mazes, seeded } from '../arbitraries';

// Whatever we write, we can read.

const GRID = 'grid:\n#####\n#1.>#\n#####';
const bytes = (text) => Buffer.from(text);

// prettier-ignore
const awkwardTexts = fc.string({
  maxLength: 6,
  unit: fc.constantFrom(
    ...'\0\t\n\r\x1a\x1b\x85\u2028\u202e\ufeff ;#1é😀', '```', '~~~', '\n; x', '\ngrid:\n', `\n${GRID}\n`, 'pack: x',
    'moves:2000', 'chroma level', 'XorCurses__Map', '{"format":"xorgramana-backup"', '#'.repeat(32),
  ),
});

const withTexts = (maze, textAt) => ({
  ...maze,
  title: textAt(0),
  author: textAt(1),
  hint: textAt(2),
  words: maze.words.map((word) => ({ ...word, clue: textAt(3) })),
  tips: maze.tips.map((tip) => ({ ...tip, text: textAt(4) })),
  rooms: maze.rooms.map((room) => ({ ...room, text: textAt(5) })),
});

test('any text comes back as one plain line, from every writer', () => {
  fc.assert(
    fc.property(mazes(), fc.array(awkwardTexts, { minLength: 6, maxLength: 6 }), (base, texts) => {
      const maze = withTexts(base, (index) => texts[index]);
      const plain = withTexts(base, (index) => plainText(texts[index]));
      expect(readMaze(bytes(writeMaze(maze)))).toEqual({ maze: plain, warnings: [], replay: null });
      expect(readStoredMaze(writeStoredMaze(maze))).toEqual(plain);
      expect(readLink(writeLink(maze)).maze).toEqual(plain);
      expect(readMaze(bytes(writeReplay(maze, maze.solution, texts[0]))).maze).toEqual(plain);
      const titled = { ...plain, title: plain.title || 'Untitled' };
      const pack = readDrafts(bytes(writePack(texts[1], [titled, titled])));
      expect([pack.name, ...pack.mazes.map((file) => file.maze)]).toEqual([plain.author, titled, titled]);
    }),
    seeded(200),
  );
});

test('a draft comes back however unfinished it is', () => {
  const cell = fc.record({ x: fc.integer({ min: -5, max: 200 }), y: fc.integer({ min: -5, max: 200 }) });
  const word = fc.record({
    spelling: fc.stringMatching(/^[a-z*?]{1,5}$/),
    at: cell,
    direction: fc.constantFrom('across', 'down'),
    opens: fc.array(cell, { maxLength: 2 }),
    clue: fc.constant(''),
  });
  const grid = fc.array(fc.stringMatching(/^[#.12+>a-z|-]{4}$/), { minLength: 3, maxLength: 5 });
  fc.assert(
    fc.property(mazes(), grid, fc.array(word, { maxLength: 2 }), (base, grid, words) => {
      const draft = JSON.parse(JSON.stringify({ ...base, grid, words }));
      expect(readDrafts(bytes(writeMaze(draft))).mazes.map(({ maze }) => maze)).toEqual([draft]);
    }),
    seeded(200),
  );
});

test('a move list is written up to the limit, and refused past it', () => {
  const { maze } = readMaze(GRID);
  const longest = 'rl'.repeat(MAX_MOVE_LIST / 2);
  expect(readMaze(writeReplay(maze, longest, '')).maze.solution).toBe(longest);
  const tooLong = { ...maze, solution: `${longest}r` };
  for (const write of [
    () => writeReplay(maze, tooLong.solution, ''),
    () => writeLink(maze, tooLong.solution),
    () => writeMaze(tooLong),
    () => writePack('', [tooLong]),
  ])
    expect(write).toThrow('writtenTooManyMoves');
});

/** A file of exactly the limit, whose last key runs on to fill it. */
const atLimit = (head) =>
  bytes(`${head}${'x'.repeat(MAX_FILE_BYTES - bytes(head + GRID).length - 1)}\n${GRID}`);

test.each([
  ['one hint', 'title:Big\nhint:'],
  ['no title', 'hint:'],
  ['text of two bytes a letter', `title:Big\nhint:${'é'.repeat(500_000)}`],
  ['a long solution', `title:Big\nsolution:${'rl'.repeat(49_000)}\nhint:`],
  ['many tips', `title:Big\n${'tip:1,1 to 1,1 a\n'.repeat(50_000)}hint:`],
])('a maze at the limit with %s can be kept, exported, replayed and linked', (_, head) => {
  const { maze } = readMaze(atLimit(head), 'Big.maze');
  const same = (other) => JSON.stringify(other) === JSON.stringify(maze);
  expect(same(readStoredMaze(writeStoredMaze(maze)))).toBe(true);
  expect(same(readMaze(bytes(writeMaze(maze)), 'Big.maze').maze)).toBe(true);
  expect(same({ ...readLink(writeLink(maze)).maze, title: 'Big' })).toBe(true);
  const replay = readMaze(bytes(writeReplay(maze, 'rl'.repeat(50_000), 'imported/key'))).maze;
  expect([fingerprint(replay), replay.solution.length]).toEqual([fingerprint(maze), 100_000]);
});

test('what cannot fit in a file is refused, and can still be kept', () => {
  const maze = { ...readMaze(GRID).maze, hint: 'é'.repeat(MAX_FILE_BYTES) };
  for (const write of [() => writeMaze(maze), () => writeLink(maze), () => writePack('', [maze])])
    expect(write).toThrow(WriteError);
  expect(readStoredMaze(writeStoredMaze(maze)).hint).toHaveLength(MAX_FILE_BYTES);
});
