import { DIRECTIONS, type Direction } from './directions';

export type Step = 'l' | 'r' | 'u' | 'd';
/** A step, or `s` to switch shields. A move list is a string of these. */
export type Move = Step | 's';

export const MOVES: readonly Move[] = ['l', 'r', 'u', 'd', 's'];
export const MAX_MOVE_LIST = 100_000;

/** A table, because a processor cannot predict which way a chain of tests on the next move will go. */
const DIRECTIONS_BY_CODE = new Uint8Array(128);
for (const direction of DIRECTIONS) DIRECTIONS_BY_CODE[stepOf(direction).charCodeAt(0)] = direction;

/** The direction of one move of a list, or 0 for a switch. */
export function directionAt(moves: string, index: number): Direction | 0 {
  return DIRECTIONS_BY_CODE[moves.charCodeAt(index)] as Direction | 0;
}

export function directionOf(step: Step): Direction {
  return directionAt(step, 0) as Direction;
}

export function stepOf(direction: Direction): Step {
  return MOVES[direction - 1] as Step;
}
