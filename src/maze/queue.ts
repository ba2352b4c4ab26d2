import { isOpen, subject } from './board';
import { across, DOWN, LEFT, RIGHT, UP, VERTICAL, type Axis } from './directions';
import { doubled } from './journal';
import type { MazeWorld } from './world';

export function enqueue(world: MazeWorld, cell: number): void {
  if (world.queueTail === world.queue.length) world.queue = doubled(world.queue);
  world.queue[world.queueTail++] = cell;
}

function reportWaking(world: MazeWorld, letter: number, by: number): void {
  world.events?.push({ type: 'woken', ...subject(world, letter), by });
}

/** Queues the neighbour that gravitates in `direction` into `cell`, if there is one. */
function wakeFrom(world: MazeWorld, cell: number, direction: number): void {
  const neighbourCell = cell - world.offsets[direction];
  const neighbour = world.grid[neighbourCell];
  if (world.Gravitates.direction[neighbour] !== direction || world.Sliding.direction[neighbour] !== 0) return;
  if (world.events !== null) reportWaking(world, neighbour, cell);
  enqueue(world, neighbourCell);
}

export function wake(world: MazeWorld, cell: number, axis: Axis): void {
  wakeFrom(world, cell, axis === VERTICAL ? DOWN : LEFT);
  wakeFrom(world, cell, axis === VERTICAL ? UP : RIGHT);
}

/** True if a neighbour gravitates into `cell`, so that leaving it may wake a letter. */
export function holdsLetter(world: MazeWorld, cell: number): boolean {
  const { grid, width } = world;
  const { direction } = world.Gravitates;
  return (
    direction[grid[cell - width]] === DOWN ||
    direction[grid[cell + 1]] === LEFT ||
    direction[grid[cell - 1]] === RIGHT ||
    direction[grid[cell + width]] === UP
  );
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
