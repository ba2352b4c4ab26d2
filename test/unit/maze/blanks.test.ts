import { expect, test } from 'vitest';
import { CAMPAIGNS, readCampaign } from '../../../scripts/levels/campaigns';
import { quartersWithoutPiece } from '../../../src/maze/blanks';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { Shown } from '../../../src/scenes/board/shown';

test('blanks wait for their map piece only where the maze has one', () => {
  const grid = ['########', '#1[...>#', '#......#', '#......#', '#......#', '########'];
  const words = [{ spelling: 'at', at: { x: 3, y: 2 }, direction: 'across' as const, opens: [], clue: '' }];
  const world = createMazeWorld(mazeWith({ grid, words }));
  const marks = () => [19, 20].map((cell) => new Shown(world).markAt(cell));
  expect(marks()).toEqual([null, 'blank']);
  playAll(world, 'r');
  expect(marks()).toEqual(['blank', 'blank']);
});

test('the campaigns hide every blank until its piece is found', () => {
  const mazes = CAMPAIGNS.flatMap(readCampaign).map(({ maze }) => maze);
  expect(mazes.filter((maze) => quartersWithoutPiece(maze) !== 0).map(({ title }) => title)).toEqual([]);
});
