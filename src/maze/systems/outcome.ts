import { setCounter } from '../journal';
import type { ShieldNumber } from '../maze';
import { isAlive, movesLeft, otherShieldNumber } from '../status';
import { ACTIVE_SHIELD, LOST, STATUS, type MazeWorld } from '../world';

/** Makes the other shield active. Returns false if it is dead or absent. */
export function switchSystem(world: MazeWorld): boolean {
  const shield = otherShieldNumber(world);
  if (!isAlive(world, shield)) return false;
  setCounter(world, ACTIVE_SHIELD, shield);
  world.events?.push({ type: 'activated', shield });
  return true;
}

/** Ends the game when no move is left. */
export function limitSystem(world: MazeWorld): void {
  if (movesLeft(world) <= 0) setCounter(world, STATUS, LOST);
}

/** Hands over to a survivor, and ends the game when there is none or no move is left. */
export function outcomeSystem(world: MazeWorld): void {
  const hasShield = isAlive(world, world.counters[ACTIVE_SHIELD] as ShieldNumber) || switchSystem(world);
  if (hasShield) limitSystem(world);
  else setCounter(world, STATUS, LOST);
}
