import { expect, test } from 'vitest';
import { writePack } from '../../../src/formats/maze-writer';
import { readMaze } from '../../../src/formats/read-maze';
import { readDrafts, readPack } from '../../../src/formats/read-pack';
import { MAX_PACK_MAZES } from '../../../src/formats/text';
import { checkMaze } from '../../../src/maze/check';
import { errorText, problemText } from '../../../src/messages/faults';
import { CAT_FLAP, CHROMA, refusalOf, XORCURSES_MAP } from './samples';

const TINY = 'grid:\n####\n#1>#\n####\n';
const titles = (text) => readPack(text, 'set.maze').mazes.map(({ maze }) => maze.title);

function refusal(action) {
  try {
    action();
  } catch (error) {
    return errorText(error);
  }
}

test('files that are joined end to end are a pack, whatever their marks and comments', () => {
  expect(titles(`${CAT_FLAP}\ufeff${CAT_FLAP}${TINY}${TINY}`)).toEqual([
    'Cat Flap',
    'Cat Flap',
    'set 3',
    'set 4',
  ]);
  expect(titles(CHROMA + CHROMA)).toEqual(['Sampler', 'Sampler']);
  expect(titles(XORCURSES_MAP + XORCURSES_MAP)).toEqual(['Sampler', 'Sampler']);
});

test('the pack key names a pack, even of one maze', () => {
  expect(readPack(`pack: Pets\n${CAT_FLAP}`, 'set.maze')).toMatchObject({ name: 'Pets', isPack: true });
  expect(readPack(CAT_FLAP, 'set.maze').isPack).toBe(false);
});

test('a fault in a later maze gives its line in the file', () => {
  expect(refusal(() => readPack(CAT_FLAP + CAT_FLAP.replace('#1..', '#1.?')))).toContain('line 25, column 4');
  expect(refusal(() => readPack(CHROMA + CHROMA.replace('*', '?')))).toContain('line 52, column 6');
});

test('a key left below a grid is not handed to the next maze', () => {
  expect(refusal(() => readPack(`${TINY}hint: Mine.\n\ntitle: Next\n${TINY}`))).toContain(
    'line 5, column 1: The grid comes last',
  );
});

test('where one maze is wanted, a pack is refused and not cut short', () => {
  expect(refusalOf(TINY + TINY)).toContain('a pack of 2 mazes');
});

test('the limit on mazes is the same for reading and writing', () => {
  const mazes = Array(MAX_PACK_MAZES).fill(readMaze(TINY).maze);
  expect(readPack(writePack('Many', mazes)).mazes).toHaveLength(MAX_PACK_MAZES);
  expect(refusal(() => writePack('Many', [...mazes, mazes[0]]))).toContain('can hold 500 mazes');
  expect(refusal(() => readPack(TINY.repeat(MAX_PACK_MAZES + 1)))).toContain('limit of 500 mazes');
});

test('a draft may be unfinished, but must have a grid that can be drawn', () => {
  const draft = 'rules: xor\nword: c?t at -1,1 down opens 9,9\ngrid:\n#####\n#a+..\n#####';
  expect(refusal(() => readPack(draft))).toContain('line 2');
  const { maze } = readDrafts(draft).mazes[0];
  expect(maze.words[0]).toMatchObject({ spelling: 'c?t', at: { x: -1, y: 1 } });
  expect(refusal(() => readDrafts(draft.replace('#a', '#')))).toContain('ragged');
  expect(refusal(() => readDrafts(draft.replace('#a', '#?')))).toContain('Unknown glyph');
});

test('a problem names objects to those who see pictures, and glyphs to those who see the file', () => {
  const text = 'grid:\n####\n#..#\n####';
  expect([...checkMaze(readDrafts(text).mazes[0].maze)].map(problemText)).toEqual([
    'There is no shield: a maze needs the blue one, the red one, or both.',
    'There is no exit.',
  ]);
  expect(refusalOf(text)).toContain('a 1, a 2, or both');
});
