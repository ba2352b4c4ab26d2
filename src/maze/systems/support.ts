import { DOWN, LEFT, RIGHT, UP } from '../directions';
import { enqueue, isUnsupported } from '../queue';
import type { MazeWorld } from '../world';

const RELEASE_ORDER: readonly number[] = [DOWN, UP, LEFT, RIGHT];

/** Releases every unsupported letter, by direction and then in reading order. True if there was one. */
export function supportSystem(world: MazeWorld): boolean {
  let loose: number[] | null = null;
  for (const letter of world.gravitators) {
    if (isUnsupported(world, letter)) (loose ??= []).push(letter);
  }
  if (loose === null) return false;

  const { cell } = world.Position;
  const rank = (letter: number): number => RELEASE_ORDER.indexOf(world.Gravitates.direction[letter]);
  loose.sort((a, b) => rank(a) - rank(b) || cell[a] - cell[b]);
  for (const letter of loose) enqueue(world, cell[letter]);
  return true;
}
