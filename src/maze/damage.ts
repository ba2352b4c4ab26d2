import { entitiesWith } from './load';
import { MASKS_COLLECTED, OFF_GRID, STATUS, WON, type MazeWorld } from './world';

/** What a blast has taken that the maze cannot be won without, if anything. */
export function fatalDamage(world: MazeWorld): 'exit' | 'mask' | null {
  if (world.counters[STATUS] === WON) return null;
  const isGone = (entity: number): boolean => world.Position.cell[entity] === OFF_GRID;
  if (entitiesWith(world, world.Exit).every(isGone)) return 'exit';
  const masksGone =
    world.ruleSet.exitNeeds === 'masks' ? entitiesWith(world, world.Mask).filter(isGone).length : 0;
  return masksGone > world.counters[MASKS_COLLECTED] ? 'mask' : null;
}
