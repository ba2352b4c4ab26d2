import { pick } from '../random';
import type { Context } from './context';
import type { Plan } from './plan';
import type { Pool } from './pool';
import type { Subplan } from './subplan';

/**
 * Plays into the empty `plan` a merger of two attempts. It pares one that meets `target` down to what that needs, and
 * plays it as late as it can among those of `others` that do not spoil it.
 */
export function crossOver(
  { state, goals, random, checkTime }: Context,
  plan: Plan,
  pool: Pool,
  target: number,
  others: readonly Subplan[],
): void {
  plan.replay(pick(random, [pool.best(target), pick(random, pool.meeting(target))]).subplans);
  plan.pare([], () => goals.isMet(target));
  const needed = plan.cut(0);
  /** A way to it may yet be opened, so this lets the shields be anywhere. */
  const isUnspoiled = (): boolean => {
    const before = state.save();
    for (const { macros } of needed.filter((subplan) => !plan.subplans.includes(subplan)))
      macros.every((macro) => state.play(macro) || state.roam().play(macro));
    const isMet = goals.isMet(target);
    state.restore(before);
    return isMet;
  };
  for (const other of others) {
    checkTime();
    if (plan.add(other, false) && !isUnspoiled()) plan.cut(plan.subplans.length - 1);
  }
  for (let { length } = plan.subplans; length >= 0 && !goals.isMet(target); length--) {
    checkTime();
    plan.cut(length);
    plan.replay(needed);
  }
}
