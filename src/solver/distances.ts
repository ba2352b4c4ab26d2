import { DIRECTIONS } from '../maze/directions';
import { OFF_GRID, type MazeWorld } from '../maze/world';
import type { Reach } from './reach';

/** Stands for "no way" in a table of distances. A few of them can be added without overflow. */
export const FAR = 1 << 24;

/** The fewest moves from each cell to one of `targets`, if all that might get out of the way did so. */
export function distancesTo(
  world: MazeWorld,
  reach: Pick<Reach, 'mayStand'>,
  targets: readonly number[],
  teleports = world.teleports.map((teleport) => world.Position.cell[teleport]),
): Int32Array {
  const distances = new Int32Array(world.grid.length).fill(FAR);
  const queue = [...targets];
  const offerBeside = (cell: number, distance: number): void => {
    for (const direction of DIRECTIONS) {
      const source = cell + world.offsets[direction];
      if (distances[source] !== FAR || !reach.mayStand(source)) continue;
      distances[source] = distance;
      queue.push(source);
    }
  };
  for (const cell of targets) distances[cell] = 0;
  const hasTeleports = teleports.length > 0 && !teleports.includes(OFF_GRID);
  for (const cell of queue) {
    offerBeside(cell, distances[cell] + 1);
    for (let index = 0; hasTeleports && index < teleports.length; index++) {
      const gap = Math.abs(teleports[index] - cell);
      if (gap === 1 || gap === world.width) offerBeside(teleports[1 - index], distances[cell] + 1);
    }
  }
  return distances;
}
