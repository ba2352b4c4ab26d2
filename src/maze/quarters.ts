import type { Point } from './maze';
import { BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT } from './objects';

export const QUARTERS = [TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT] as const;

interface Size {
  width: number;
  height: number;
}

/** The first cell of the bottom-right quarter. A middle row or column goes with the top or the left. */
export function middleOf({ width, height }: Size): Point {
  return { x: Math.ceil(width / 2), y: Math.ceil(height / 2) };
}

export function quarterOf(size: Size, { x, y }: Point): number {
  const middle = middleOf(size);
  return QUARTERS[(x < middle.x ? 0 : 1) + (y < middle.y ? 0 : 2)];
}
