import { DOWN, LEFT, RIGHT, UP, type Direction } from './directions';

export type Step = 'l' | 'r' | 'u' | 'd';
/** A step, or `s` to switch shields. A move list is a string of these. */
export type Move = Step | 's';

export const MOVES: readonly Move[] = ['l', 'r', 'u', 'd', 's'];
export const MAX_MOVE_LIST = 100_000;

export function directionOf(step: Step): Direction {
  if (step === 'l') return LEFT;
  if (step === 'r') return RIGHT;
  return step === 'u' ? UP : DOWN;
}

export function stepOf(direction: Direction): Step {
  return MOVES[direction - 1] as Step;
}
