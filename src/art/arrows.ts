import { axisOf, DIRECTIONS, VERTICAL, DOWN, RIGHT, type Direction } from '../maze/directions';
import type { ObjectKind } from '../maze/objects';
import { fill, isolated, stroke, turned, type Brush } from './brush';
import { OUTLINE } from './palette';

// The behaviour arrows. Each differs in shape as well as in colour, and is drawn here pointing right.

const GREEN = '#3fe070';
const BLUE = '#1f6dff';
const RED = '#ff3b30';

const PUSH = 'M86 39L98 50L86 61Z';
const HARD_PUSH = ['M86 28L98 38L86 48Z', 'M86 52L98 62L86 72Z'];
const BLAST = 'M82 46H88V40L98.5 50L88 60V54H82Z';
const GRAVITY = 'M20 46.5H62V40L80 50L62 60V53.5H20Z';

/** Quarter turns from pointing right, by direction. */
const TURNS = [0, 2, 0, 3, 1];
/** How far the gravity arrow lies from the middle, leaving room for the letter. */
const GRAVITY_LANE = 21;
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
      stroke(brush, shape, outline, 3.6);
      fill(brush, shape, colour);
    });
  });
}

/** `lane` moves the gravity arrow further out, for a picture that fills its cell. */
export function paintArrows(brush: Brush, kind: ObjectKind, lane = GRAVITY_LANE): void {
  const { pushable = 0, hardPush = 0, explodes = 0, gravitates } = kind;
  if (gravitates) paintArrow(brush, GRAVITY, gravitates, lane, BLUE, '#fff');
  for (const direction of DIRECTIONS) {
    const axis = axisOf(direction);
    const aside = explodes === axis ? SHARED_EDGE : 0;
    if (pushable & axis) paintArrow(brush, PUSH, direction, -aside, GREEN);
    if (hardPush & axis) for (const shape of HARD_PUSH) paintArrow(brush, shape, direction, 0, GREEN);
    if (explodes === axis) paintArrow(brush, BLAST, direction, aside, RED, '#fff');
  }
}

/** How far to move a letter or a picture out of the gravity arrow's way. */
export function roomForGravity({ gravitates }: ObjectKind): [x: number, y: number] {
  if (!gravitates) return [0, 0];
  return axisOf(gravitates) === VERTICAL ? [-8, 0] : [0, -7];
}

const alone =
  (paint: (brush: Brush) => void, middle: number, scale: number) =>
  (brush: Brush): void => {
    brush.translate(50, 50);
    brush.scale(scale, scale);
    brush.translate(-middle, -47);
    paint(brush);
  };

/** Each arrow by itself, for the help screen. */
export const ARROW_KEY = {
  push: alone((brush) => paintArrow(brush, PUSH, RIGHT, 0, GREEN), 92, 2),
  hardPush: alone(
    (brush) => HARD_PUSH.forEach((shape) => paintArrow(brush, shape, RIGHT, 0, GREEN)),
    92,
    1.8,
  ),
  gravity: alone((brush) => paintArrow(brush, GRAVITY, DOWN, 0, BLUE, '#fff'), 50, 1.3),
  blast: alone((brush) => paintArrow(brush, BLAST, RIGHT, 0, RED, '#fff'), 90, 2),
};
