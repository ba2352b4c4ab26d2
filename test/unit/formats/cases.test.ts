import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPack } from '../../../src/formats/read-pack';
import { mark, undoTo } from '../../../src/maze/journal';
import { createMazeWorld, play, withEvents } from '../../../src/maze/play';
import { turnsOf } from '../../../src/maze/turns';
import { warningText } from '../../../src/messages/faults';
import { narrate, narrateWaking } from '../../../src/messages/narration';
import { fileNameFor } from '../../../src/platform/share';
import { CAT_FLAP, CHROMA, refusalOf, withChecksum, XORCURSES_TEXT } from './samples';

const open = (name) => readPack(readFileSync(`test/data/cases/${name}.maze`), `${name}.maze`);
const first = (name) => open(name).mazes[0];
const read = (text) => readPack(text).mazes[0];
const FENCE = '```';

test('Windows-1252 is not taken for Latin-1', () => {
  expect(first('cp1252').maze.title).toBe('L’été – œuf €');
});

test('an indented key is joined to the line above, with a warning', () => {
  const { maze, warnings } = first('key-indented');
  expect([maze.title, maze.moves]).toEqual(['Cat Flap moves: 3', 2000]);
  expect(warnings.map(warningText)).toEqual([
    'line 2, column 2: This line looks like the key "moves", but it is indented, so it was joined to the title above it.',
  ]);
});

test('gates may have commas between them', () => {
  expect(first('gates-commas').maze.words[0].opens).toEqual([
    { x: 3, y: 1 },
    { x: 4, y: 1 },
  ]);
});

test.each(['gates-commas', 'trailing-comment', 'fenced'])('%s is read as its author meant', (name) => {
  const { maze, warnings } = first(name);
  expect([maze.solution, maze.grid.length, warnings]).toEqual(['rrrr', 4, []]);
});

test.each([
  ['talk round a fence', `Here is the maze: enjoy!\n${FENCE}text\n${CAT_FLAP}${FENCE}\nIs it too hard?`],
  ['a fence of tildes, all indented', `~~~\n${CAT_FLAP}~~~`.replace(/^/gm, '  ')],
  ['only the closing fence', `${CAT_FLAP}${FENCE}`],
  ['only the opening fence', `${FENCE}\n${CAT_FLAP}`],
  ['a fence round only the rows', `${CAT_FLAP.replace('grid:', `grid:\n${FENCE}`)}${FENCE}`],
  ['comments and blank lines below', `${CAT_FLAP}\n; title: Not this\n\n  ; grid:`],
])('a maze with %s reads the same', (_, text) => {
  expect(readPack(text)).toEqual(readPack(CAT_FLAP));
});

test('a fence that continues a value is text', () => {
  expect(read(CAT_FLAP.replace('Cat Flap', `Cat\n  ${FENCE}`)).maze.title).toBe(`Cat ${FENCE}`);
});

test('a solution that does not win gives a warning, and no par', () => {
  const { maze, warnings } = first('stale-solution');
  expect(maze.solution).toBe('');
  expect(warnings.map(warningText)).toEqual([
    'line 2, column 11: The solution does not win, so the maze has no par.',
  ]);
});

test('par leaves out bumps into walls, and moves after the win', () => {
  expect(read('solution: urrll\ngrid:\n#####\n#1.>#\n#####').maze.solution).toBe('rr');
});

test('a replay keeps its moves, won or not, with no warning', () => {
  expect(read('replay: 1\nsolution: r\ngrid:\n#####\n#1.>#\n#####')).toMatchObject({
    maze: { solution: 'r' },
    warnings: [],
  });
});

test('two mazes in a file are a pack', () => {
  expect(open('two-in-one')).toMatchObject({
    name: 'two-in-one',
    isPack: true,
    mazes: [{ maze: { title: 'First', solution: 'rr' } }, { maze: { title: 'Second', solution: 'rrr' } }],
  });
});

test('a download keeps combining marks in its name, and whole characters at its end', () => {
  expect(fileNameFor(first('hindi').maze.title)).toBe('भूलभुलैया');
  expect(fileNameFor(`a${'𠮷'.repeat(70)}`)).toBe(`a${'𠮷'.repeat(59)}`);
});

test('a cascade of 7,688 fish is played, told and undone', () => {
  const { maze } = first('cascade');
  const world = createMazeWorld(maze);
  const [start, before] = [mark(world), world.memory.join()];
  const turns = turnsOf(withEvents(world, () => play(world, 'd')));
  expect(
    new Set(turns.filter(({ actor }) => actor?.glyph === 'f').map(({ actor }) => actor.entity)).size,
  ).toBe(7688);
  expect(`${narrate(turns[2], maze)} ${narrateWaking(turns[2], maze)}`).toMatch(
    /^The letter f falls 1 cell\./,
  );
  undoTo(world, start);
  expect(world.memory.join()).toBe(before);
});

test('an early XorCurses file, which has no score, reads like a later one', () => {
  expect(readPack(XORCURSES_TEXT.replace('250\n', ''))).toEqual(readPack(XORCURSES_TEXT));
});

test.each([
  ['a backup', readFileSync('test/data/stored/backup-1.json')],
  ['a backup', Buffer.from(`\ufeff${readFileSync('test/data/stored/backup-1.json')}`.padEnd(2e6), 'utf16le')],
  ['a XorCurses replay', withChecksum('XorCurses_Replay'.padEnd(48, '0'))],
  ['a XorCurses file that holds no maze', withChecksum('XorCursesScores'.padEnd(48, '0'))],
  ['a position saved by Chroma', `${CHROMA}movedata:\n01:01r12\n`],
  ['a position saved by Chroma', CHROMA.replace('player', 'moves: 12\nplayer')],
])('%s is named for what it is', (name, content) => {
  expect(refusalOf(content)).toContain(`This is ${name}`);
});
