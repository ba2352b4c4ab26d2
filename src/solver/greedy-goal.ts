import { isSolved } from '../maze/status';
import { MASKS_COLLECTED, type MazeWorld } from '../maze/world';
import { FAR } from './distances';
import type { Goal } from './search';
import type { WinGoal } from './win-goal';

const PER_WORD = 30;
const PER_MASK = 4;

/** Winning, with an estimate that counts all the work that is left. It is often too high, so it proves nothing. */
export function greedyGoal(goal: WinGoal): Goal {
  return {
    isReached: goal.isReached,
    estimate(world: MazeWorld): number {
      let estimate = goal.estimate(world);
      if (world.ruleSet.exitNeeds === 'masks')
        return estimate + PER_MASK * (world.maskTotal - world.counters[MASKS_COLLECTED]);
      for (const { index, bound } of goal.words) {
        if (estimate === Infinity || isSolved(world, index)) continue;
        bound.measure();
        estimate = bound.pushes >= FAR ? Infinity : estimate + PER_WORD + bound.pushes;
      }
      return estimate;
    },
  };
}
