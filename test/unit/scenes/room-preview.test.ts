import { expect, test } from 'vitest';
import { lookOf } from '../../../src/art/maze-art';
import { mazeWith } from '../../../src/maze/maze';
import { piecesOf } from '../../../src/scenes/make/room-preview';

test('the preview frames an object that stands on a blank, and no other cell', () => {
  const maze = mazeWith({
    grid: ['#######', '#1a.t>#', '#######'],
    words: [{ spelling: 'at', at: { x: 3, y: 1 }, direction: 'across', opens: [], clue: '' }],
  });
  const framed = piecesOf(maze, lookOf(maze)).filter(({ name }) => name === 'corners');
  expect(framed).toMatchObject([{ x: 4, y: 1 }]);
});
