import type { MazeWorld } from '../world';
import { gravitySystem } from './gravity';
import { slideSystem } from './slide';

/** Gives each queued cell its turn, by what it holds when the turn comes, until the queue is empty. */
export function cascadeSystem(world: MazeWorld): void {
  while (world.queueHead < world.queueTail) {
    const entity = world.grid[world.queue[world.queueHead++]];
    if (world.Sliding.direction[entity] !== 0) slideSystem(world, entity);
    else if (world.Gravitates.direction[entity] !== 0) gravitySystem(world, entity);
  }
  world.queueHead = 0;
  world.queueTail = 0;
}
