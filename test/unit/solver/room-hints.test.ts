import { describe, expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { movableEntities } from '../../../src/maze/pieces';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { previewOfPushes } from '../../../src/maze/preview';
import { isRoomDone, movesBeforeDisturbing } from '../../../src/maze/rooms';
import { winsFrom } from '../../../src/maze/trial';
import { clueText } from '../../../src/scenes/maze/clues';
import { Adviser } from '../../../src/solver/hints/adviser';
import { firstLeg } from '../../../src/solver/hints/leg';
import { openTab } from '../game/support';
import { fakeStorage } from '../fake-storage';

fakeStorage();

const read = (header, rows) => readMaze(`${header}\ngrid:\n${rows.replaceAll(' ', '\n')}`).maze;

/** Too large for the exact search. The stored solution does the left room first. */
const THREE_ROOMS = read(
  `word: a at 1,1 across
clue: Left
word: e at 28,1 across
room: 1,1 to 5,2 Left idea
room: 10,1 to 14,2 Empty
room: 24,1 to 28,2 Right idea
solution: ${'l'.repeat(13)}${'r'.repeat(25)}dd`,
  `${'#'.repeat(30)} #..a...........1..........e..# #######]###################..# ${'#'.repeat(27)}>## ${'#'.repeat(30)} ${'#'.repeat(30)} ${'#'.repeat(30)} ${'#'.repeat(30)} ${'#'.repeat(30)}`,
);
const [LEFT, EMPTY, RIGHT] = THREE_ROOMS.rooms;
const WITH_PIECE = `${'l'.repeat(8)}du${'r'.repeat(17)}`;

function after(maze, moves) {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return world;
}

function advise(maze, moves) {
  let readings = 0;
  return new Adviser(maze, () => (readings += 0.02)).advise(moves);
}

test('the clue belongs to the room that the shield is in', () => {
  const clueAfter = (moves) => clueText(after(THREE_ROOMS, moves));
  expect(clueAfter('')).toBe('');
  expect(clueAfter('l')).toMatch(/has no word/);
  expect(clueAfter('l'.repeat(10))).toBe('Left (1\u00a0letter)');
  expect(clueAfter('l'.repeat(13))).toMatch(/word is spelt/);
  expect(clueAfter('r'.repeat(9))).toMatch(/hidden until you take the top-right map piece/);
  expect(clueAfter(WITH_PIECE)).toBe('Find a 1-letter word.');
});

test('a word that lies in no room still shows its clue', () => {
  const maze = { ...THREE_ROOMS, rooms: [EMPTY, RIGHT] };
  for (const moves of ['', 'l']) expect(clueText(after(maze, moves))).toBe('Left (1\u00a0letter)');
  expect(clueText(after(maze, WITH_PIECE))).toBe('Find a 1-letter word.');
  expect(clueText(after(maze, `${'l'.repeat(13)}${'r'.repeat(8)}`))).toMatch(/has no word/);
});

test.each([
  [['at at 1,2 across', 'to at 4,1 down'], 'Across Down'],
  [['at at 1,3 across', 'to at 3,1 across'], 'Bottom Top'],
  [['at at 1,2 across', 'to at 4,2 across'], 'Left Right'],
  [['at at 5,1 down', 'to at 2,2 down', 'it at 3,1 down'], 'Right Left Middle'],
  [['at at 1,2 across', 'tea at 4,1 down'], 'Clue Clue'],
  [['at at 1,2 across', 'to at 1,2 across'], 'Clue Clue'],
])('the clues of %j say which blanks are theirs, where length does not and a place can', (words, starts) => {
  const header = words.map((word) => `word: ${word}\nclue: Clue\n`).join('');
  const maze = read(`${header}room: 1,1 to 5,4 Idea`, '####### #1....# #.....# #.....# #....># #######');
  expect(clueText(after(maze, '')).match(/^\w+/gm).join(' ')).toBe(starts);
});

describe('a hint', () => {
  test('stays in the player’s room, though the solution does another first', () => {
    const world = after(THREE_ROOMS, WITH_PIECE);
    const { moves } = advise(THREE_ROOMS, WITH_PIECE);
    expect(firstLeg(world, moves)).toMatchObject({ room: RIGHT, word: 1, moves: 'rrr' });
    expect(winsFrom(world, moves)).toBe(true);
  });

  test('first fetches the map piece that shows the room’s blanks', () => {
    const played = 'r'.repeat(9);
    const leg = firstLeg(after(THREE_ROOMS, played), advise(THREE_ROOMS, played).moves);
    expect(leg).toMatchObject({ object: { glyph: ']' }, moves: `${'l'.repeat(17)}d` });
  });

  test('ends at the position in which a letter serves as a stop', () => {
    const maze = read(
      'word: e at 4,4 across\nroom: 1,1 to 5,5 Idea',
      '####### #.....# #1o.e.# #.....# #.....# #>....# #######',
    );
    const leg = firstLeg(createMazeWorld(maze), 'rurrdd');
    expect(leg.ghosts).toMatchObject([{ glyph: 'o', cell: 2 * 7 + 3 }]);
    expect(leg).toMatchObject({ moves: 'r', word: 0 });
  });

  test('rings the letter to push, not one that falls on the way to it', () => {
    const maze = read(
      'rules: xor\nroom: 1,1 to 7,2 Idea',
      '######### ##f###### #1@.f..># #####.### #########',
    );
    expect(firstLeg(createMazeWorld(maze), 'rrrrrr').object).toEqual({
      glyph: 'f',
      cell: 22,
      isToPush: true,
    });
  });

  test('at a dead end names the letter that was spoiled, and the move that did it', () => {
    const maze = read('word: a at 3,2 across\nsolution: ldrdrr', '###### #.1..# #.a..# #...># ######');
    const tried = advise(maze, 'dr');
    expect(tried).toMatchObject({
      verdict: 'lost',
      rewind: { keep: 0 },
      fatal: { move: 1, glyph: 'a' },
      spoiled: { kind: 'letter', glyph: 'a', cell: 3 * 6 + 2 },
    });
  });
});

test('a room is restarted to just before it was disturbed, and one undo takes that back', () => {
  const game = openTab(THREE_ROOMS);
  game.play(`${'l'.repeat(13)}r`);
  expect([LEFT, EMPTY].map((room) => isRoomDone(game.world, room))).toEqual([true, false]);
  expect(movesBeforeDisturbing(THREE_ROOMS, game.moves, EMPTY)).toBeNull();
  game.jumpBack(movesBeforeDisturbing(THREE_ROOMS, game.moves, LEFT));
  expect(game.moves).toBe('l'.repeat(11));
  game.undo();
  expect(game.moves).toHaveLength(14);
  game.undo();
  expect(game.moves).toHaveLength(13);
});

test('the preview shows where a push would leave each letter, and changes nothing', () => {
  const world = createMazeWorld(read('', '####### #1b...# #o.#>.# #.....# #.....# #######'));
  const before = world.memory.join();
  expect(previewOfPushes(world, movableEntities(world))).toMatchObject([
    { glyph: 'd', cell: 10 },
    { glyph: 'o', cell: 29 },
  ]);
  expect(world.memory.join()).toBe(before);
});
