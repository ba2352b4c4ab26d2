import { pick } from '../random';
import type { Entry } from './archive';
import type { Context } from './context';
import { ACTOR, cellOfFact, codeAt, codeOfFact } from './facts';
import type { Plan } from './plan';
import type { Subplan } from './subplan';
import type { Drawn } from './weights';

// The ways to start a repair: the "destroy" half of large neighbourhood search. Each plays into an empty plan.

/** Plays some of `subplans`, mostly so as to leave all within `radius` as it was before they went there. */
export function takeBackNear(
  context: Context,
  plan: Plan,
  subplans: readonly Subplan[],
  distances: Uint8Array,
  weights: Drawn,
): void {
  const { random } = context;
  const gaps = subplans.map(({ cells }) =>
    cells.reduce((least, cell) => Math.min(least, distances[cell]), Infinity),
  );
  const widest = Math.max(Math.min(...gaps), context.archive.approach(distances) + weights.radius);
  const near = subplans.flatMap((_, index) => (gaps[index] <= widest ? [index] : []));
  const anywhere = (): number => Math.floor(random() * subplans.length);
  if (random() < weights.truncating) {
    const end = pick(random, [near[0], near[0], pick(random, near), anywhere(), subplans.length]);
    plan.replay(subplans.slice(0, end));
  } else {
    const end = pick(random, [subplans.length, subplans.length, Math.max(anywhere(), near[0])]);
    plan.addAll(subplans.slice(0, end).filter((_, index) => !near.includes(index)));
  }
}

/** Plays the way to an archived fact, without the detours that the search made. */
export function returnTo({ state, random }: Context, plan: Plan, { subplans, macros, fact }: Entry): void {
  const [cell, code] = [cellOfFact(fact), codeOfFact(fact)];
  plan.replay(subplans);
  // The preparations that the search started from may matter later, though this fact does not need them.
  const keeping = pick(random, ['all', 'all', 'goals', 'needs', 'needs']);
  plan.extend(keeping === 'all' ? macros : [...plan.takeBackPreparations(), ...macros], () => {
    const holds = code === ACTOR ? state.canReach(cell) : codeAt(state.world, cell) === code;
    return holds ? state.room : -Infinity;
  });
  if (keeping === 'needs') plan.pare();
}
