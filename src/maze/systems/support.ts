import { DOWN, LEFT, RIGHT, UP } from '../directions';
import { enqueue, isUnsupported } from '../queue';
import type { MazeWorld } from '../world';

const RELEASE_ORDER: readonly number[] = [DOWN, UP, LEFT, RIGHT];

/** Only a letter that has moved, or whose front has changed, can have lost its support since a mark. */
function looseSince(world: MazeWorld, restMark: number): Set<number> | null {
  const { journal, journalLength, grid, offsets } = world;
  let loose: Set<number> | null = null;
  for (let index = restMark; index < journalLength; index += 2) {
    const cell = journal[index];
    if (cell >= grid.length) continue;
    // The offset of "no direction" is the cell itself.
    for (let direction = 0; direction <= DOWN; direction++) {
      const entity = grid[cell + offsets[direction]];
      if (isUnsupported(world, entity)) (loose ??= new Set()).add(entity);
    }
  }
  return loose;
}

/**
 * Releases every unsupported letter, by direction and then in reading order. True if there was one.
 * `restMark` is the journal's mark when no unsupported letter was last left waiting, or null to look at all.
 */
export function supportSystem(world: MazeWorld, restMark: number | null): boolean {
  const loose =
    restMark === null
      ? world.gravitators.filter((letter) => isUnsupported(world, letter))
      : looseSince(world, restMark);
  if (loose === null) return false;

  const { cell } = world.Position;
  const rank = (letter: number): number => RELEASE_ORDER.indexOf(world.Gravitates.direction[letter]);
  for (const letter of [...loose].sort((a, b) => rank(a) - rank(b) || cell[a] - cell[b]))
    enqueue(world, cell[letter]);
  return world.queueTail !== 0;
}
