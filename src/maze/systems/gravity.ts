import { flip, isOpen, moveTo, remove, subject } from '../board';
import { axisOf } from '../directions';
import { enqueue, holdsLetter, wakeAround } from '../queue';
import type { MazeWorld } from '../world';
import { explosionSystem } from './explosion';

/** A gravitating letter's turn in the queue. */
export function gravitySystem(world: MazeWorld, letter: number): void {
  const { grid, Explodes, Shield } = world;
  const direction = world.Gravitates.direction[letter];
  const offset = world.offsets[direction];
  const from = world.Position.cell[letter];
  const front = from + offset;
  const obstacle = grid[front];

  if (Explodes.axis[obstacle] !== 0) {
    explosionSystem(world, obstacle, letter);
    return;
  }
  if (Shield.number[obstacle] !== 0) {
    remove(world, obstacle, 'crushed');
  } else if (!isOpen(world, front, direction)) {
    world.events?.push({ type: 'blocked', ...subject(world, letter) });
    return;
  }
  moveTo(world, letter, front, direction, 'gravity');
  if (holdsLetter(world, from)) wakeAround(world, from, axisOf(direction));

  const next = grid[front + offset];
  if (isOpen(world, front + offset, direction) || Shield.number[next] !== 0 || Explodes.axis[next] !== 0) {
    enqueue(world, front);
  } else if (world.Flips.present[next] !== 0) {
    flip(world, next, axisOf(direction), false);
  }
}
