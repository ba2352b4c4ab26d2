import { describe, expect, it } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { DOWN, LEFT, UP } from '../../../src/maze/directions';
import { FAR } from '../../../src/solver/distances';
import { Blast } from '../../../src/solver/plans/blast';
import { drawBlast } from '../../../src/solver/plans/blasting';
import { Context } from '../../../src/solver/plans/context';
import { macroOf } from '../../../src/solver/plans/macros';
import { draw, WEIGHTS } from '../../../src/solver/plans/weights';
import { seededRandom } from '../../../src/solver/random';

// The H-bomb must go two cells left, to the wall beside the mask, and the chicken must then be pushed down into its row.
const GRID = [
  '##########',
  '###.....1#',
  '###...#c.#',
  '#@#..h...#',
  '######.#.#',
  '######>###',
  '##########',
];
const at = (x: number, y: number) => y * GRID[0].length + x;

function setUp(grid = GRID) {
  const world = createMazeWorld(mazeWith({ grid, rules: 'xor' }));
  const context = new Context(world, WEIGHTS, seededRandom(1), 2 ** 24, () => {});
  context.archive.beginSearch([]);
  const blast = new Blast(context, at(2, 3), at(3, 3), world.grid[at(5, 3)], world.grid[at(7, 2)]).survey();
  const push = (x: number, y: number, direction: number) => {
    expect(context.state.play(macroOf(at(x, y), direction))).toBe(true);
    return blast.pushesLeft();
  };
  return { context, blast, push };
}

describe('a blast', () => {
  it('needs fewer pushes as its bomb and its detonator are brought, and none once the wall has gone', () => {
    const { blast, push } = setUp();
    const pushes = [blast.pushesLeft(), push(6, 3, LEFT), push(5, 3, LEFT), push(7, 1, DOWN)];
    expect(pushes).toEqual([...new Set(pushes)].sort((a, b) => b - a));
    expect(pushes.at(-1)).toBe(0);
  });

  it('is lost if the bomb goes off too soon', () => {
    expect(setUp().push(7, 1, DOWN)).toBeGreaterThanOrEqual(FAR);
  });

  it('is lost if the detonator goes where it cannot be pushed from', () => {
    expect(setUp().push(7, 3, UP)).toBeGreaterThanOrEqual(FAR);
  });

  it('is mostly drawn for the wall that shuts the goal in, and never without a bomb', () => {
    const wallsDrawn = ({ context }: ReturnType<typeof setUp>) =>
      Array.from(
        { length: 20 },
        () => drawBlast(context, context.geography.from(at(1, 3)), draw(WEIGHTS, context.random))?.wall,
      );
    expect(wallsDrawn(setUp()).filter((wall) => wall === at(2, 3)).length).toBeGreaterThan(10);
    const withoutBomb = setUp(GRID.map((row) => row.replace('h', 'f')));
    expect(new Set(wallsDrawn(withoutBomb))).toEqual(new Set([undefined]));
  });
});
