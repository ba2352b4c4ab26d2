import { DELTA_X, DELTA_Y, HORIZONTAL, type Axis } from '../../maze/directions';
import type { Point } from '../../maze/maze';
import { pointOf } from '../../maze/status';
import type { Cue } from './choreography';

/** How a thing in motion looks at one moment. `x` and `y` are in cells. */
export interface Pose extends Point {
  glyph: string;
  scaleX: number;
  scaleY: number;
}

const BUMP_CELLS = 0.12;

/** Eases out, but keeps some speed to the end, so that a held key still looks like one smooth walk. */
function stepEase(progress: number): number {
  return progress + 0.55 * progress * (1 - progress);
}

/** The letter turns edge-on about the mirror's line, and comes back as its mirror image. */
function mirrored(pose: Pose, into: string, axis: Axis, progress: number): Pose {
  const breadth = Math.abs(Math.cos(progress * Math.PI));
  return {
    ...pose,
    glyph: progress < 0.5 ? pose.glyph : into,
    [axis === HORIZONTAL ? 'scaleX' : 'scaleY']: breadth,
  };
}

/** The pose of a cue's subject, or null for a cue that moves nothing. */
export function poseOf(
  { event, flip, setsOff }: Cue,
  progress: number,
  maze: { width: number },
): Pose | null {
  if (event.type !== 'moved' && event.type !== 'flipped' && event.type !== 'refused') return null;
  const rest: Pose = { ...pointOf(maze, event.cell), glyph: event.glyph, scaleX: 1, scaleY: 1 };
  if (event.type === 'flipped') return mirrored(rest, event.into, event.axis, progress);
  if (event.type === 'refused') {
    const lean = Math.sin(progress * Math.PI) * BUMP_CELLS;
    return {
      ...rest,
      x: rest.x + DELTA_X[event.direction ?? 0] * lean,
      y: rest.y + DELTA_Y[event.direction ?? 0] * lean,
    };
  }

  const to = pointOf(maze, event.to);
  if (event.motion === 'teleport') {
    const size = Math.abs(1 - 2 * progress);
    const entering = {
      x: rest.x + DELTA_X[event.direction] * progress * 2,
      y: rest.y + DELTA_Y[event.direction] * progress * 2,
    };
    return { ...rest, ...(progress < 0.5 ? entering : to), scaleX: size, scaleY: size };
  }
  let share = event.motion === 'step' || event.motion === 'push' ? stepEase(progress) : progress;
  if (event.motion === 'gravity' && setsOff) share = progress ** 1.5;
  const pose = { ...rest, x: rest.x + (to.x - rest.x) * share, y: rest.y + (to.y - rest.y) * share };
  return flip ? mirrored(pose, flip.into, flip.axis, progress) : pose;
}
