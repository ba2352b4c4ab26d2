import { pick, pickByOdds } from '../random';
import type { Context } from './context';
import type { Attempt, Pool } from './pool';
import type { Drawn } from './weights';

// What a repair works on.

/** Not always the best: a hard goal or a free shield may be worth more than the easy goals that it has cost so far. */
export function drawAttempt({ goals, random, weights }: Context, pool: Pool): Attempt {
  const { met } = pool.best();
  const lacking = goals.where((goal) => !met[goal] && pool.wasEverMet[goal]);
  return lacking.length > 0 && random() < weights.rivalAttempt
    ? pool.best(pick(random, lacking))
    : pool.best(undefined, pick(random, weights.perRoom));
}

/** A missing goal. One that is far from all that has been reached, or late in a known plan, must wait for those on the way. */
export function drawTarget(context: Context, pool: Pool, { met }: Attempt, weights: Drawn): number {
  const { goals, archive, geography, random } = context;
  const drawn = pickByOdds(
    random,
    goals.where((goal) => !met[goal]),
    (goal) =>
      pool.wasEverMet[goal]
        ? 1
        : weights.unmetOdds / (1 + archive.approach(geography.from(goals.cells[goal])) / weights.remote) ** 2,
  );
  if (random() >= weights.frontier) return drawn;
  const order = [...pool.wayTo(drawn).flatMap((subplan) => subplan.goals), drawn].filter(
    (goal) => !met[goal],
  );
  return pickByOdds(
    random,
    order.slice(0, order.indexOf(drawn) + 1),
    (goal) => (1 + order.indexOf(goal)) ** -weights.frontierFocus,
  );
}
