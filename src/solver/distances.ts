import { DIRECTIONS } from '../maze/directions';
import { OFF_GRID, type MazeWorld } from '../maze/world';
import type { Reach } from './reach';

/** Stands for "no way" in a table of distances. A few of them can be added without overflow. */
export const FAR = 1 << 24;

/** The fewest moves from each cell to one of `targets`, if all that might get out of the way did so. */
export function distancesTo(world: MazeWorld, reach: Reach, targets: readonly number[]): Int32Array {
  const distances = new Int32Array(world.grid.length).fill(FAR);
  const beside = (cell: number): number[] => DIRECTIONS.map((direction) => cell + world.offsets[direction]);
  const teleports = world.teleports.map((teleport) => world.Position.cell[teleport]);
  const queue = [...targets];
  for (const cell of targets) distances[cell] = 0;
  for (const cell of queue) {
    const sources = beside(cell);
    if (!teleports.includes(OFF_GRID)) {
      sources.push(
        ...teleports.flatMap((to, index) => (sources.includes(to) ? beside(teleports[1 - index]) : [])),
      );
    }
    for (const source of sources) {
      if (distances[source] !== FAR || !reach.mayStand(source)) continue;
      distances[source] = distances[cell] + 1;
      queue.push(source);
    }
  }
  return distances;
}
