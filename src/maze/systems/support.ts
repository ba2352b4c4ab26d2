import { DOWN, LEFT, RIGHT, UP } from '../directions';
import { mark } from '../journal';
import { holdsLetter, release } from '../queue';
import type { MazeWorld } from '../world';

const RELEASE_ORDER: readonly number[] = [DOWN, UP, LEFT, RIGHT];

/** Only a letter that has moved, or whose front has opened, can have lost its support since a mark. */
function releaseChanged(world: MazeWorld, restMark: number): void {
  const { journal, journalLength, grid, offsets } = world;
  for (let index = restMark; index < journalLength; index += 2) {
    const cell = journal[index];
    if (cell >= grid.length) continue;
    release(world, grid[cell]);
    if (world.Filter.axes[grid[cell]] === 0 || !holdsLetter(world, cell)) continue;
    for (const direction of RELEASE_ORDER) release(world, grid[cell - offsets[direction]]);
  }
}

function sortQueue(world: MazeWorld): void {
  const rank = (cell: number): number => RELEASE_ORDER.indexOf(world.Gravitates.direction[world.grid[cell]]);
  const cells = [...new Set(world.queue.subarray(0, world.queueTail))];
  world.queue.set(cells.sort((a, b) => rank(a) - rank(b) || a - b));
  world.queueTail = cells.length;
}

/**
 * Releases every unsupported letter into the empty queue, by direction and then in reading order. True if there was one.
 * `restMark` is the journal's mark when no unsupported letter was last left waiting, or null to look at all.
 */
export function supportSystem(world: MazeWorld, restMark: number | null): boolean {
  const { gravitators } = world;
  // Either way finds them all, so take the shorter list.
  if (restMark !== null && mark(world) - restMark < gravitators.length) releaseChanged(world, restMark);
  else for (let index = 0; index < gravitators.length; index++) release(world, gravitators[index]);
  if (world.queueTail > 1) sortQueue(world);
  return world.queueTail !== 0;
}
