import { describe, expect, it } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { withoutLitter } from '../../../src/solver/plans/litter';
import { Spelling } from '../../../src/solver/plans/spelling';
import { WEIGHTS } from '../../../src/solver/plans/weights';

const worldOf = (word: string, grid: string) =>
  createMazeWorld(readMaze(`word: ${word} across\ngrid:\n${grid.replaceAll('/', '\n')}`).maze);
const guess = (spelling: Spelling) => spelling.guessesFor([0])[0].guess.measure();

describe("a word's guess", () => {
  it('charges for a slide that needs a stopper', () => {
    const grid = '########/#1o....#/#2....>#/########';
    expect(guess(new Spelling(worldOf('o at 6,1', grid), WEIGHTS))).toBe(1);
    expect(guess(new Spelling(worldOf('o at 4,1', grid), WEIGHTS))).toBe(1 + WEIGHTS.forStopper);
  });

  it('gives each blank a letter of its own', () => {
    expect(guess(new Spelling(worldOf('aa at 4,1', '########/#1a.a..#/#.....>#/########'), WEIGHTS))).toBe(3);
  });

  it('tells when a letter has been pushed where it cannot come back from', () => {
    const world = worldOf('a at 4,2', '########/#..1...#/#..a...#/#......#/#>######/########');
    const spelling = new Spelling(world, WEIGHTS);
    expect([guess(spelling), spelling.isSpoiled()]).toEqual([1, false]);
    playAll(world, 'd');
    expect(spelling.isSpoiled()).toBe(true);
  });
});

describe('litter', () => {
  it('is what lies away from letters, blanks and falls', () => {
    const world = withoutLitter(
      worldOf('f at 2,1', '#########/#f.@..@1#/#-......#/#.......#/#.......#/#@..@..>#/#########'),
      WEIGHTS.outOfPlay,
    );
    const masks = [...world.grid.keys()].filter((cell) => world.Mask.present[world.grid[cell]]);
    expect(masks.map((cell) => `${cell % 9},${Math.floor(cell / 9)}`)).toEqual(['3,1', '1,5']);
  });
});
