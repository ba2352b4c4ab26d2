import { pick } from '../random';
import type { Entry } from './archive';
import type { Context } from './context';
import { ACTOR, cellOfFact, codeAt, codeOfFact } from './facts';
import type { Plan } from './plan';
import type { Subplan } from './subplan';
import type { Drawn } from './weights';

// The ways to start a repair: the "destroy" half of large neighbourhood search. Each plays into an empty plan.

function playUpTo(plan: Plan, subplans: readonly Subplan[], end: number): void {
  for (const subplan of subplans.slice(0, end)) plan.add(subplan);
}

/** Plays some of `subplans`, mostly so as to leave all within `radius` as it was before they went there. */
export function takeBackNear(
  context: Context,
  plan: Plan,
  subplans: readonly Subplan[],
  distances: Uint8Array,
  weights: Drawn,
  rivalCell: number,
): void {
  const { random } = context;
  const gaps = subplans.map(({ cells }) =>
    cells.reduce((least, cell) => Math.min(least, distances[cell]), Infinity),
  );
  const widest = Math.max(Math.min(...gaps), context.archive.approach(distances) + weights.radius);
  const near = subplans.flatMap((_, index) => (gaps[index] <= widest ? [index] : []));
  const anywhere = (): number => Math.floor(random() * subplans.length);
  const kind = random() * (weights.truncating + weights.removing + weights.paring);
  if (kind < weights.truncating) {
    playUpTo(
      plan,
      subplans,
      pick(random, [near[0], near[0], pick(random, near), anywhere(), subplans.length]),
    );
  } else if (kind < weights.truncating + weights.removing) {
    const end = pick(random, [subplans.length, subplans.length, Math.max(anywhere(), near[0])]);
    plan.addAll(subplans.slice(0, end).filter((_, index) => !near.includes(index)));
  } else {
    // With only what it takes to get there, in case something that is needed was spent far away.
    const anchor = pick(random, [pick(random, near), pick(random, near), anywhere()]);
    const rival = Math.max(
      subplans.findLastIndex(({ cells }) => cells.includes(rivalCell)),
      0,
    );
    const anchors = pick(random, [[anchor], [anchor, anywhere()], [anchor, rival], [anchor, rival]]);
    playUpTo(plan, subplans, Math.max(...anchors) + 1);
    plan.pare(anchors.map((place) => subplans[place]));
    const needed = plan.cut(0);
    const spared = pick(random, [undefined, subplans[anchor]]);
    for (const subplan of needed) if (subplan !== spared) plan.add(subplan);
  }
}

/** Plays the way to an archived fact, without the detours that the search made. */
export function returnTo({ state, random }: Context, plan: Plan, { subplans, macros, fact }: Entry): void {
  const [cell, code] = [cellOfFact(fact), codeOfFact(fact)];
  for (const subplan of subplans) plan.add(subplan);
  // The preparations that the search started from may matter later, though this fact does not need them.
  const keeping = pick(random, ['all', 'all', 'goals', 'needs', 'needs']);
  plan.extend(keeping === 'all' ? macros : [...plan.takeBackPreparations(), ...macros], () => {
    const holds = code === ACTOR ? state.canReach(cell) : codeAt(state.world, cell) === code;
    return holds ? state.room : -Infinity;
  });
  if (keeping === 'needs') plan.pare(plan.subplans.slice(-1));
}

/**
 * Merges two plans. It pares the plan down to what the goals in `kept` need, and fits each of `others` in as
 * early as it can without spoiling that. Returns those that it found no place for.
 */
export function weave(
  { goals, checkTime }: Context,
  plan: Plan,
  kept: readonly number[],
  others: readonly Subplan[],
): readonly Subplan[] {
  const holds = (): boolean => kept.every((goal) => goals.isMet(goal));
  plan.pare([], holds);
  const needed = plan.cut(0);
  let pending = others;
  needed.forEach((subplan, index) => {
    checkTime();
    pending = pending.filter((other) => {
      const { length } = plan.subplans;
      if (!plan.add(other, false)) return true;
      for (const later of needed.slice(index)) plan.add(later);
      const fits = holds();
      plan.cut(fits ? length + 1 : length);
      return !fits;
    });
    plan.add(subplan);
  });
  return pending;
}
