import { isOnBorder, isOpen } from './board';
import { DIRECTIONS, type Direction } from './directions';
import { stepOf } from './moves';
import { holdsLetter } from './queue';
import { activeShield, isExitOpen } from './status';
import { FLOOR, WALLS_HIDDEN, type MazeWorld } from './world';

export { holdsLetter };

/** In the dark, a wall looks like floor. */
function looksBare(world: MazeWorld, cell: number): boolean {
  const entity = world.grid[cell];
  return entity === FLOOR || (world.Wall.present[entity] !== 0 && world.counters[WALLS_HIDDEN] !== 0);
}

/** True if a shield could enter the cell, to judge by its looks. */
function looksEnterable(world: MazeWorld, cell: number, direction: Direction): boolean {
  const entity = world.grid[cell];
  if (looksBare(world, cell) || isOpen(world, cell, direction)) return true;
  if (world.Exit.present[entity]) return isExitOpen(world);
  const { Mask, MapPiece, WallSwitch, Teleport } = world;
  return [Mask.present, MapPiece.quarter, WallSwitch.present, Teleport.present].some(
    (store) => store[entity],
  );
}

/**
 * The shortest walk to `target` over bare floor that sets nothing going, or null. Its last step may enter whatever
 * the target holds, but only a shield that is already beside a letter pushes it, or lets go of one.
 * It is planned from what the player sees, so in the dark it may run into a wall.
 */
export function quietWalk(
  world: MazeWorld,
  target: number,
  isInSight = (_cell: number): boolean => true,
): string | null {
  const start = world.Position.cell[activeShield(world)];
  const beside = DIRECTIONS.find((direction) => start + world.offsets[direction] === target);
  if (beside) return stepOf(beside);
  if (start < 0 || holdsLetter(world, start)) return null;

  const isWalkable = (cell: number): boolean =>
    !isOnBorder(world, cell) && isInSight(cell) && looksBare(world, cell) && !holdsLetter(world, cell);
  const paths = new Map<number, string>([[start, '']]);
  for (const [cell, path] of paths) {
    for (const direction of DIRECTIONS) {
      const next = cell + world.offsets[direction];
      if (next === target && looksEnterable(world, target, direction)) return path + stepOf(direction);
      if (!paths.has(next) && isWalkable(next)) paths.set(next, path + stepOf(direction));
    }
  }
  return null;
}
