import { expect, test } from 'vitest';
import { cellsOf, contains } from '../../../src/editor/area';
import { emptyMaze, glyphAt, interiorOf, paint } from '../../../src/editor/grid';
import { withIdea } from '../../../src/editor/made-room';
import { outlineOf, placeRoom, snugOutline } from '../../../src/editor/place-room';
import { problemsOf } from '../../../src/editor/review';
import { findingsOf } from '../../../src/editor/room-findings';
import { findGlyph, mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { checkRoom } from '../../../src/rooms/checks/check-room';
import { makeRoom } from '../../../src/rooms/maker/make-room';
import { RoomSearch } from '../../../src/rooms/search/room-search';

const made = (word, outline, seed = 1) =>
  withIdea(makeRoom({ word, seed, outline, work: 60_000, difficulty: 'easy' }));
const maze = (rows, fields = {}) => mazeWith({ grid: rows.split(' '), ...fields });

test('a room that fills a new maze brings its shield, exit, word and room line, and its solution wins', () => {
  const empty = emptyMaze(13, 11);
  const room = made('cat', snugOutline(empty, interiorOf(empty), 3));
  const { maze, doors } = placeRoom(empty, interiorOf(empty), room);
  expect([doors, problemsOf(maze), maze.words.length, maze.rooms.length]).toEqual([null, [], 1, 1]);
  expect(winsFrom(createMazeWorld(maze), room.solution)).toBe(true);
});

test('walls are kept if asked', () => {
  const walls = cellsOf({ x: 1, y: 1, width: 3, height: 2 });
  const before = paint(emptyMaze(10, 8), walls, '#');
  const area = interiorOf(before);
  const { maze } = placeRoom(before, area, made('tie', outlineOf(before, area)));
  expect(walls.map((cell) => glyphAt(maze, cell)).join('')).toBe('######');
});

test.each([
  ['cat', 1],
  ['tie', 2],
  ['bud', 3],
])('a room for %s between a shield and an exit is joined to both, and the maze can be won', (word, seed) => {
  const before = paint(paint(emptyMaze(14, 9), [{ x: 1, y: 4 }], '1'), [{ x: 12, y: 7 }], '>');
  const area = { x: 2, y: 1, width: 10, height: 7 };
  const { maze, doors } = placeRoom(before, area, made(word, snugOutline(before, area, 3), seed));
  const outside = cellsOf(interiorOf(before)).filter((cell) => !contains(area, cell));
  expect(outside.map((cell) => glyphAt(maze, cell))).toEqual(outside.map((cell) => glyphAt(before, cell)));
  expect([doors, problemsOf(maze), findGlyph(maze.grid, '1')]).toEqual([2, [], [{ x: 1, y: 4 }]]);
  expect(new RoomSearch(maze).find({ fewest: 'acts', work: 3_000_000 }).result).toBe('found');
});

test('the checks name the rival word, the idle object and the obvious way', () => {
  const words = [{ spelling: 'eat', at: { x: 2, y: 2 }, direction: 'across', opens: [], clue: '' }];
  const room = maze('####### #.....# #...t.# #.ea..# #1....# #>###f# #######', { words, moves: 50 });
  const findings = findingsOf(room, checkRoom(room, { dictionary: ['eat', 'aet'] }));
  expect(findings.filter(({ verdict }) => verdict === 'fail').map(({ text }) => text)).toEqual([
    expect.stringContaining('Allow 200 moves'),
    expect.stringContaining('could build AET'),
    expect.stringMatching(/without .*f at 5,5/),
    expect.stringContaining('It is obvious'),
  ]);
});

test('a large maze is told why it is not searched', () => {
  const large = paint(paint(emptyMaze(30, 30), [{ x: 1, y: 1 }], '1'), [{ x: 2, y: 1 }], '>');
  expect(findingsOf(large, checkRoom(large)).map(({ verdict }) => verdict)).toEqual(['fail', 'skipped']);
});
