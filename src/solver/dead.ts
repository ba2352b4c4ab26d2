import { entitiesWith } from '../maze/load';
import { isSolved } from '../maze/status';
import { LOST, MASKS_COLLECTED, OFF_GRID, PLAYING, STATUS, type MazeWorld } from '../maze/world';
import { NEVER, Reach } from './reach';

/** Tells when a position cannot be won with any number of moves. It misses some, but is never wrong. */
export class DeadTest {
  readonly reach: Reach;
  /** The masks that the exit waits for. */
  readonly masks: readonly number[];
  readonly exits: readonly number[];

  constructor(private readonly world: MazeWorld) {
    this.reach = new Reach(world);
    this.masks = world.isXor ? entitiesWith(world, world.Mask) : [];
    this.exits = entitiesWith(world, world.Exit);
  }

  /** Leaves `reach` surveyed for the present position, if the game is still on. */
  isDead(): boolean {
    const { world, reach } = this;
    const { cell } = world.Position;
    if (world.counters[STATUS] !== PLAYING) return world.counters[STATUS] === LOST;
    reach.survey();
    let attainable = world.counters[MASKS_COLLECTED];
    for (const mask of this.masks) if (cell[mask] !== OFF_GRID && reach.mayStand(cell[mask])) attainable++;
    return (
      attainable < this.masks.length ||
      world.words.some((word, index) => !isSolved(world, index) && !reach.maySpell(word)) ||
      !this.exits.some((exit) => cell[exit] !== OFF_GRID && reach.effortBeside(cell[exit]) !== NEVER)
    );
  }
}
