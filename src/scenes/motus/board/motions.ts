import { isMotionReduced } from '../../../saves/settings';
import type { Pose, Tile } from './tile';
import type { Timeline } from './timeline';

interface Motion {
  ms: number;
  pose: (progress: number) => Pose;
}

/** Rises from 0 to 1 and falls back. */
const arch = (progress: number): number => Math.sin(Math.PI * progress);

export const MOTIONS = {
  /** Type struck into its socket. */
  stamp: { ms: 130, pose: (t) => ({ scale: 1 + 0.22 * (1 - t) ** 2 - 0.06 * arch(t) }) },
  settle: { ms: 120, pose: (t) => ({ scale: 0.84 + 0.16 * Math.sqrt(t) }) },
  shake: { ms: 320, pose: (t) => ({ x: 0.09 * (1 - t) * Math.sin(6 * Math.PI * t) }) },
  flip: {
    ms: 280,
    pose: (t) => ({ squash: Math.abs(Math.cos(Math.PI * t)), scale: 1 + 0.1 * arch(t), y: -0.07 * arch(t) }),
  },
  deal: { ms: 220, pose: (t) => ({ y: -0.55 * (1 - t) ** 3, alpha: Math.min(1, 3 * t) }) },
  leap: { ms: 420, pose: (t) => ({ y: -0.36 * arch(t), scale: 1 + 0.1 * arch(t) }) },
  fall: { ms: 420, pose: (t) => ({ y: 1.3 * t * t, angle: 22 * t * t, alpha: 1 - t * t }) },
} satisfies Record<string, Motion>;

/** Moves a tile and leaves it at rest. With reduced motion it stays still. */
export function move(timeline: Timeline, tile: Tile, { ms, pose }: Motion, delay = 0): void {
  if (!isMotionReduced())
    timeline.add(delay, ms, (progress) => tile.pose(progress < 1 ? pose(progress) : {}));
}
