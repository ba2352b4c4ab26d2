import { BOTH_AXES, DOWN, HORIZONTAL, LEFT, RIGHT, UP, axisOf, type Direction } from '../maze/directions';
import type { ObjectKind } from '../maze/objects';
import { box } from './brush';

// The outline of a letter's tile tells its family and its direction without colour or arrows.

/** Degrees to turn a shape that is drawn pointing down. */
const ROTATIONS: Record<Direction, number> = { [DOWN]: 0, [LEFT]: 90, [UP]: 180, [RIGHT]: 270 };

const POINTED = 'M16 3H84Q92 3 92 11V66Q92 71 88 73L54 95Q50 97.5 46 95L12 73Q8 71 8 66V11Q8 3 16 3Z';
/** Round-backed, as everything that slides is. */
const POINTED_SLIDER =
  'M50 2C76 2 92 18 92 42V66Q92 71 88 73L54 95Q50 97.5 46 95L12 73Q8 71 8 66V42C8 18 24 2 50 2Z';
const POINTED_BOMB =
  'M50 2L62 9L78 4L80 18L95 24L88 38L97 51L88 60L90 72L54 95Q50 97.5 46 95L10 72L12 60L3 51L12 38L5 24L20 18L22 4L38 9Z';
/** Two corners cut, like a card that has been turned over. */
const FLIPPING = 'M28 4H91Q95 4 95 8V67L72 90H9Q5 90 5 86V27Z';

function pointing(shape: string, direction: Direction): Path2D {
  const path = new Path2D();
  const turn = new DOMMatrix()
    .translate(50, 47)
    .scale(1, 0.95)
    .rotate(ROTATIONS[direction])
    .translate(-50, -50);
  path.addPath(new Path2D(shape), turn);
  return path;
}

export function silhouetteOf({ gravitates, explodes, hardPush, flips }: ObjectKind): Path2D {
  if (gravitates) return pointing(explodes ? POINTED_BOMB : hardPush ? POINTED_SLIDER : POINTED, gravitates);
  if (hardPush === BOTH_AXES) return box(4, 2, 92, 90, 46);
  // A capsule lies along the way that it slides.
  if (hardPush) return hardPush === HORIZONTAL ? box(1, 13, 98, 68, 34) : box(16, 0, 68, 94, 34);
  return flips ? new Path2D(FLIPPING) : box(5, 4, 90, 86, 13);
}

/** How far the middle of a tile's face lies from the middle of its cell: away from its point. */
export function faceOffset({ gravitates }: ObjectKind): [x: number, y: number] {
  if (!gravitates) return [0, 0];
  const away = gravitates === DOWN || gravitates === RIGHT ? -7 : 7;
  return axisOf(gravitates) === HORIZONTAL ? [away, 0] : [0, away];
}
