import { FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import type { View } from './group-search';

/**
 * Equal for two views that a search cannot tell apart, if it has looked only at the `centres` and for the way to the
 * `goals`. Further off, all that matters is which cells are joined.
 */
export function shapeOf(
  world: MazeWorld,
  view: View,
  centres: readonly number[],
  goals: readonly number[],
): number[] {
  const { grid, offsets, Position, Shield } = world;
  const { flags, letters } = view.ghosts;
  const cellsOf = (entities: Iterable<number>): number[] =>
    [...entities].map((entity) => Position.cell[entity]).filter((cell) => cell !== OFF_GRID);
  const [isNear, isFloor, isBarred] = [0, 1, 2].map(() => new Uint8Array(grid.length));
  for (let cell = 0; cell < grid.length; cell++)
    if (grid[cell] === FLOOR || Shield.number[grid[cell]]) isFloor[cell] = 1;
  for (const cell of cellsOf(view.absent)) isFloor[cell] = 1;
  for (const cell of view.barred) isBarred[cell] = 1;
  for (const cell of [...centres, ...cellsOf(world.teleports)])
    for (let side = 0; side < offsets.length; side++) isNear[cell + offsets[side]] = 1;

  const parts = new Int32Array(grid.length);
  const isUnvisited = (cell: number): boolean =>
    isFloor[cell] === 1 && (isBarred[cell] | isNear[cell] | parts[cell]) === 0;
  const shape: number[] = [];
  let count = 0;
  const addPartsAround = (centre: number): void => {
    for (let side = 0; side < offsets.length; side++) {
      const first = centre + offsets[side];
      if (isUnvisited(first)) {
        parts[first] = ++count;
        for (const open = [first]; open.length > 0;) {
          const cell = open.pop()!;
          for (let direction = 1; direction < offsets.length; direction++) {
            const next = cell + offsets[direction];
            if (!isUnvisited(next)) continue;
            parts[next] = count;
            open.push(next);
          }
        }
      }
      shape.push(parts[first] | 0);
    }
  };
  for (let cell = 0; cell < grid.length; cell++) {
    if (!isNear[cell]) continue;
    shape.push(isFloor[cell], isBarred[cell], flags[cell]);
    addPartsAround(cell);
  }
  for (const cell of cellsOf(world.shields)) addPartsAround(cell);
  for (const cell of goals) {
    shape.push(isFloor[cell], world.words.length > 0 ? letters[cell] : 0);
    addPartsAround(cell);
  }
  return shape;
}
