import { moveTo } from '../board';
import { write } from '../journal';
import { enqueue, release } from '../queue';
import { FLOOR, type MazeWorld } from '../world';

export function setSliding(world: MazeWorld, letter: number, direction: number): void {
  if (world.Sliding.direction[letter] !== direction) write(world, world.Sliding.base + letter, direction);
}

/** Keeps a letter sliding if there is floor ahead, and otherwise stops and releases it. */
export function slideOn(world: MazeWorld, letter: number, direction: number): void {
  const cell = world.Position.cell[letter];
  if (world.grid[cell + world.offsets[direction]] === FLOOR) {
    setSliding(world, letter, direction);
    enqueue(world, cell);
  } else {
    setSliding(world, letter, 0);
    release(world, letter);
  }
}

/** A sliding letter's turn in the queue. */
export function slideSystem(world: MazeWorld, letter: number): void {
  const direction = world.Sliding.direction[letter];
  const next = world.Position.cell[letter] + world.offsets[direction];
  if (world.grid[next] === FLOOR) moveTo(world, letter, next, direction, 'slide');
  slideOn(world, letter, direction);
}
