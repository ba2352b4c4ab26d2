import { axisOf, DIRECTIONS } from '../../../maze/directions';
import type { MazeWorld } from '../../../maze/world';
import { GRAVITATING, PUSHABLE, SLIDING } from '../../letter-sets';
import type { Possibilities } from '../../possibilities';

/**
 * The cells that one of a set of letters may get to from `start`, by a survey of the maze. With a `sign` of -1, those
 * from which it may get to `start`.
 */
export function routesOf(
  world: MazeWorld,
  survey: Possibilities,
  letters: number,
  start: number,
  sign: 1 | -1,
  mayPass: (cell: number) => boolean = () => true,
): Set<number> {
  const cells = new Set([start]);
  for (const cell of cells) {
    for (const direction of DIRECTIONS) {
      const offset = world.offsets[direction];
      const next = cell + sign * offset;
      if (cells.has(next) || (survey.letters[next] & letters) === 0) continue;
      const axis = axisOf(direction);
      const pushed = survey.mayStand((sign > 0 ? cell : next) - offset) ? PUSHABLE[axis] | SLIDING[axis] : 0;
      if ((letters & (GRAVITATING[direction] | pushed)) !== 0 && mayPass(next)) cells.add(next);
    }
  }
  return cells;
}
