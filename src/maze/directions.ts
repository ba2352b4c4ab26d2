/** Zero is kept for "none", so that an empty slot in a component store means "has no such component". */
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 3;
export const DOWN = 4;
export type Direction = typeof LEFT | typeof RIGHT | typeof UP | typeof DOWN;
export const DIRECTIONS: readonly Direction[] = [LEFT, RIGHT, UP, DOWN];

/** Axes are bits, so that a store can hold both. */
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const BOTH_AXES = 3;
export type Axis = typeof HORIZONTAL | typeof VERTICAL;

/** Indexed by direction. */
export const DELTA_X: readonly number[] = [0, -1, 1, 0, 0];
export const DELTA_Y: readonly number[] = [0, 0, 0, -1, 1];
export const DIRECTION_NAMES: readonly string[] = ['', 'left', 'right', 'up', 'down'];

export function axisOf(direction: number): Axis {
  return direction <= RIGHT ? HORIZONTAL : VERTICAL;
}

export function across(axis: Axis): Axis {
  return axis === HORIZONTAL ? VERTICAL : HORIZONTAL;
}
