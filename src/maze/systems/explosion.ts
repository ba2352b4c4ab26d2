import { isOnBorder, remove, subject, toggleWalls } from '../board';
import { across, axisOf, DOWN, HORIZONTAL, type Axis } from '../directions';
import { wake, wakeTogether } from '../queue';
import { FLOOR, type MazeWorld } from '../world';
import { setSliding } from './slide';

export function blastLine(world: MazeWorld, centre: number, axis: Axis): number[] {
  // Left before right, but lower before upper.
  const first = axis === HORIZONTAL ? -1 : world.width;
  const line = [centre];
  if (!isOnBorder(world, centre + first)) line.push(centre + first);
  if (!isOnBorder(world, centre - first)) line.push(centre - first);
  return line;
}

function destroy(world: MazeWorld, entity: number): void {
  if (entity === FLOOR) return;
  remove(world, entity, 'blasted');
  setSliding(world, entity, 0);
  if (world.WallSwitch.present[entity] !== 0) toggleWalls(world);
}

export function explosionSystem(world: MazeWorld, bomb: number, detonator: number): void {
  const axis = world.Explodes.axis[bomb] as Axis;
  const cells = blastLine(world, world.Position.cell[bomb], axis);
  const detonatorCell = world.Position.cell[detonator];
  const direction = world.Gravitates.direction[detonator];
  const ownAxis = axisOf(direction);

  world.events?.push({ type: 'exploded', ...subject(world, bomb), axis, cells, detonator });
  destroy(world, detonator);
  for (const cell of cells) destroy(world, world.grid[cell]);

  const leavesHanging = world.ruleSet.leavesHanging && direction === DOWN && axis === HORIZONTAL;
  wake(world, detonatorCell, ownAxis);
  if (!leavesHanging) wake(world, detonatorCell, across(ownAxis));
  wakeTogether(world, cells, ownAxis);
  wakeTogether(world, cells, across(ownAxis));
}
