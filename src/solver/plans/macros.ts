import type { Direction } from '../../maze/directions';

// A macro move is one number: some shield walks to a cell and steps in a direction, while the other perhaps waits
// in a helping cell. It names neither the shield nor the walk, so it keeps its meaning when a plan is rearranged.

/** A corner of the border, where no shield can wait. */
export const NO_HELP = 0;

export const macroOf = (cell: number, direction: number, help = NO_HELP): number =>
  (help << 17) | (cell << 3) | direction;
export const cellOfMacro = (macro: number): number => (macro >> 3) & 0x3fff;
export const directionOfMacro = (macro: number): Direction => (macro & 7) as Direction;
export const helpOfMacro = (macro: number): number => macro >> 17;
