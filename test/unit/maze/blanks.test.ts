import { expect, test } from 'vitest';
import { CAMPAIGNS, readCampaign } from '../../../scripts/levels/campaigns';
import { quartersHiding, quartersWithoutPiece } from '../../../src/maze/blanks';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { Shown } from '../../../src/scenes/board/shown';

test.each([
  ['[', 2, null],
  ['[', 3, 'blank'],
  ['[]', 3, null],
])('with the pieces %s, a word at column %i shows whole or not at all', (pieces, x, atFirst) => {
  const grid = ['########', `#1${pieces.padEnd(4, '.')}>#`, '#......#', '#......#', '#......#', '########'];
  const words = [{ spelling: 'at', at: { x, y: 2 }, direction: 'across' as const, opens: [], clue: '' }];
  const world = createMazeWorld(mazeWith({ grid, words }));
  const marks = () => [16 + x, 17 + x].map((cell) => new Shown(world).markAt(cell));
  expect(marks()).toEqual([atFirst, atFirst]);
  expect(quartersHiding(world, words[0]) === 0).toBe(atFirst === 'blank');
  playAll(world, 'r');
  expect(marks()).toEqual(['blank', 'blank']);
  expect(quartersHiding(world, words[0])).toBe(0);
});

test('the campaigns hide every blank until its piece is found', () => {
  const mazes = CAMPAIGNS.flatMap(readCampaign).map(({ maze }) => maze);
  expect(mazes.filter((maze) => quartersWithoutPiece(maze) !== 0).map(({ title }) => title)).toEqual([]);
});
