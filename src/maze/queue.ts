import { isOpen, subject } from './board';
import { across, DOWN, LEFT, RIGHT, UP, VERTICAL, type Axis } from './directions';
import { doubled } from './journal';
import type { MazeWorld } from './world';

export function enqueue(world: MazeWorld, cell: number): void {
  if (world.queueTail === world.queue.length) world.queue = doubled(world.queue);
  world.queue[world.queueTail++] = cell;
}

/** Queues the neighbour that gravitates in `direction` into `cell`, if there is one. */
function wakeFrom(world: MazeWorld, cell: number, direction: number): void {
  const neighbourCell = cell - world.offsets[direction];
  const neighbour = world.grid[neighbourCell];
  if (world.Gravitates.direction[neighbour] !== direction || world.Sliding.direction[neighbour] !== 0) return;
  world.events?.push({ type: 'woken', ...subject(world, neighbour), by: cell });
  enqueue(world, neighbourCell);
}

export function wake(world: MazeWorld, cell: number, axis: Axis): void {
  wakeFrom(world, cell, axis === VERTICAL ? DOWN : LEFT);
  wakeFrom(world, cell, axis === VERTICAL ? UP : RIGHT);
}

export function wakeAround(world: MazeWorld, cell: number, firstAxis: Axis): void {
  wake(world, cell, firstAxis);
  wake(world, cell, across(firstAxis));
}

export function wakeTogether(world: MazeWorld, cells: readonly number[], axis: Axis): void {
  for (const cell of cells) wakeFrom(world, cell, axis === VERTICAL ? DOWN : LEFT);
  for (const cell of cells) wakeFrom(world, cell, axis === VERTICAL ? UP : RIGHT);
}

/** True for a gravitating letter on the grid whose front is open. */
export function isUnsupported(world: MazeWorld, entity: number): boolean {
  const direction = world.Gravitates.direction[entity];
  const cell = world.Position.cell[entity];
  return direction !== 0 && cell >= 0 && isOpen(world, cell + world.offsets[direction], direction);
}

export function release(world: MazeWorld, entity: number): void {
  if (isUnsupported(world, entity)) enqueue(world, world.Position.cell[entity]);
}
