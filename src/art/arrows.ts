import { axisOf, DIRECTIONS, VERTICAL, DOWN, RIGHT, type Direction } from '../maze/directions';
import type { ObjectKind } from '../maze/objects';
import { fill, isolated, stroke, turned, type Brush } from './brush';
import { OUTLINE } from './palette';

// The behaviour arrows. Each differs in shape as well as in colour, and is drawn here pointing right.
// They keep to the rim, so that the letter is the first thing seen.

const GREEN = '#3fe070';
const BLUE = '#1f6dff';
const RED = '#ff3b30';

const PUSH = 'M89.5 42L98.5 50L89.5 58Z';
const HARD_PUSH = 'M82.5 42L90.5 50L82.5 58ZM90.5 42L98.5 50L90.5 58Z';
const BLAST = 'M84 47H90V42L98.5 50L90 58V53H84Z';
/** Long, and lying along the point of the tile. */
const GRAVITY = 'M77 20L97.5 50L77 80L72 72L85 50L72 28Z';

/** Quarter turns from pointing right, by direction. */
const TURNS = [0, 2, 0, 3, 1];
/** How far a push arrow and a blast arrow move apart to share an edge. */
const SHARED_EDGE = 13;

/** `aside` shifts the arrow right if it is vertical, and down if it is horizontal. */
function paintArrow(
  brush: Brush,
  shape: string,
  direction: Direction,
  aside: number,
  colour: string,
  outline = OUTLINE,
): void {
  isolated(brush, () => {
    if (axisOf(direction) === VERTICAL) brush.translate(aside, 0);
    else brush.translate(0, aside - 3);
    turned(brush, TURNS[direction], () => {
      stroke(brush, shape, outline, 2.8);
      fill(brush, shape, colour);
    });
  });
}

/** `offset` is where the face of the tile lies, which the arrows on its sides follow. */
export function paintArrows(brush: Brush, kind: ObjectKind, [x, y] = [0, 0]): void {
  const { pushable = 0, hardPush = 0, explodes = 0, gravitates } = kind;
  if (gravitates) paintArrow(brush, GRAVITY, gravitates, 0, BLUE, '#fff');
  for (const direction of DIRECTIONS) {
    const axis = axisOf(direction);
    const middle = axis === VERTICAL ? x : y;
    const apart = explodes === axis ? SHARED_EDGE : 0;
    if (pushable & axis) paintArrow(brush, PUSH, direction, middle - apart, GREEN);
    if (hardPush & axis) paintArrow(brush, HARD_PUSH, direction, middle, GREEN);
    if (explodes === axis) paintArrow(brush, BLAST, direction, middle + apart, RED, '#fff');
  }
}

const alone =
  (paint: (brush: Brush) => void, [x, y]: [number, number], scale: number) =>
  (brush: Brush): void => {
    brush.translate(50, 50);
    brush.scale(scale, scale);
    brush.translate(-x, -y);
    paint(brush);
  };

/** Each arrow by itself, for the help screen. */
export const ARROW_KEY = {
  push: alone((brush) => paintArrow(brush, PUSH, RIGHT, 0, GREEN), [94, 47], 2.6),
  hardPush: alone((brush) => paintArrow(brush, HARD_PUSH, RIGHT, 0, GREEN), [90, 47], 2.6),
  gravity: alone((brush) => paintArrow(brush, GRAVITY, DOWN, 0, BLUE, '#fff'), [50, 85], 1.4),
  blast: alone((brush) => paintArrow(brush, BLAST, RIGHT, 0, RED, '#fff'), [91, 47], 2.6),
};
