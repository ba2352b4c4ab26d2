import { entitiesWith } from '../maze/load';
import { isSolved } from '../maze/status';
import { LOST, MASKS_COLLECTED, OFF_GRID, PLAYING, STATUS, type MazeWorld } from '../maze/world';
import { setsHoldFor } from './letter-sets';
import { NEVER } from './possibilities';
import { Reach } from './reach';

/** Tells when a position cannot be won with any number of moves. It misses some, but is never wrong. */
export class DeadTest {
  readonly reach: Reach;
  /** The masks that the exit waits for. */
  readonly masks: readonly number[];
  readonly exits: readonly number[];
  /** False if `reach` is only a guess in this maze. */
  readonly isReachSound: boolean;

  constructor(private readonly world: MazeWorld) {
    this.reach = new Reach(world);
    this.masks = world.ruleSet.exitNeeds === 'masks' ? entitiesWith(world, world.Mask) : [];
    this.isReachSound = setsHoldFor(world);
    this.exits = entitiesWith(world, world.Exit);
  }

  /** The quick part of the test: true if a blast has taken a mask or the last exit. */
  isRuined(): boolean {
    const { world } = this;
    const { cell } = world.Position;
    let masks = world.counters[MASKS_COLLECTED];
    for (const mask of this.masks) if (cell[mask] !== OFF_GRID) masks++;
    return masks < this.masks.length || this.exits.every((exit) => cell[exit] === OFF_GRID);
  }

  /** Leaves `reach` surveyed for the present position, if the game is still on. See `Reach.survey`. */
  isDead(isThorough = true, starts: readonly number[] = []): boolean {
    const { world, reach } = this;
    const { cell } = world.Position;
    if (world.counters[STATUS] !== PLAYING) return world.counters[STATUS] === LOST;
    reach.survey(isThorough || world.words.length > 0, starts);
    if (!this.isReachSound) return this.isRuined();
    let attainable = world.counters[MASKS_COLLECTED];
    for (const mask of this.masks) if (cell[mask] !== OFF_GRID && reach.mayStand(cell[mask])) attainable++;
    return (
      attainable < this.masks.length ||
      world.words.some((word, index) => !isSolved(world, index) && !reach.maySpell(word)) ||
      !this.exits.some((exit) => cell[exit] !== OFF_GRID && reach.effortBeside(cell[exit]) !== NEVER)
    );
  }
}
