import { pick, pickByOdds } from '../random';
import type { Context } from './context';
import { cellOfFact } from './facts';
import { cellOfMacro } from './macros';
import type { Task } from './objective';
import { returnTo, takeBackNear } from './openings';
import type { Plan } from './plan';
import type { Attempt, Pool } from './pool';
import type { Subplan } from './subplan';
import type { Drawn } from './weights';

// The choices that start a repair: which goal, where to look, and how hard.

const PUT_OFF = [0, 0, 1, 2, 4];
/** At this distance from all that has been reached, a goal is a quarter as likely to be chosen. */
const REMOTE = 8;
/** No one search may take more than this share of all the work so far. */
const MOST_OF_WORK = 0.1;

/** A goal far from all that has been reached must wait for those on the way to it. */
export function chooseTarget(
  { random, archive, geography, goals }: Context,
  pool: Pool,
  missing: readonly number[],
  { remote }: Drawn,
): number {
  return pickByOdds(random, missing, (goal) =>
    pool.wasEverMet[goal] ? 1 : (1 + archive.approach(geography.from(goals.cells[goal])) / remote) ** -2,
  );
}

export function withoutCostly({ random }: Context, subplans: readonly Subplan[]): Subplan[] {
  const end = subplans.length - pick(random, PUT_OFF);
  return subplans.filter(({ isCostly }, index) => !isCostly && index < end);
}

/** Somewhere else that may be at fault: where a shield last acted, as near as it gets to the goal, or anywhere on the way. */
function suspect({ random }: Context, { subplans, areas, lastCells }: Attempt, toGoal: Uint8Array): number {
  const nearest = areas.flatMap((cells) => cells.toSorted((a, b) => toGoal[a] - toGoal[b]).slice(0, 1));
  return pick(random, [...lastCells, ...nearest, cellOfMacro(pick(random, pick(random, subplans).macros))]);
}

/** Plays into the empty `plan` a start for meeting `target`, from an attempt's `subplans`, and says what to search for. */
export function begin(
  context: Context,
  pool: Pool,
  plan: Plan,
  subplans: readonly Subplan[],
  target: number,
  weights: Drawn,
): Task | null {
  const { goals, random, archive, state } = context;
  const geography = weights.byRooms ? context.rooms : context.geography;
  const attempt = pool.best();
  const isStubborn = pool.weights[target] > weights.repairsToRethink && random() < weights.rethinking;
  const isUnmet = !pool.wasEverMet[target] || isStubborn;
  const hasWords = state.world.words.length > 0;
  const isElsewhere =
    subplans.length > 0 && random() < (isUnmet ? weights.elsewhereIfUnmet : weights.elsewhereIfMet);
  const centre = isElsewhere
    ? suspect(context, attempt, geography.from(goals.cells[target]))
    : goals.cells[target];
  let distances = geography.from(centre);
  const entry =
    random() < (isUnmet ? weights.archiveIfUnmet : weights.archiveIfMet)
      ? archive.draw(distances, weights.archiveFocus)
      : undefined;
  if (entry) distances = geography.fromNearest([cellOfFact(entry.fact), ...pick(random, [[], [centre]])]);
  // The goal that has been hardest to keep is the likeliest to compete with this one.
  const rival = pickByOdds(
    random,
    goals.where((goal) => attempt.met[goal]),
    (goal) => pool.weights[goal] ** 2,
  );
  if (entry?.macros.length && isStubborn && rival !== undefined && random() < weights.keepingRival) {
    for (const subplan of attempt.subplans) plan.add(subplan);
    plan.pare([], () => goals.isMet(rival));
  }
  if (entry?.macros.length) returnTo(context, plan, entry);
  else if (subplans.length > 0)
    takeBackNear(context, plan, subplans, distances, weights, goals.cells[rival]);

  // Taking back has often cut the way here. Starting again costs far less than a search.
  const approach = archive.approach(distances);
  const isNear = (cell: number): boolean => distances[cell] <= Math.min(approach, weights.farthest) + weights.radius + weights.doorstep;
  const shieldsNear = [0, 1].filter((shield) => state.cells(state.area(shield)).some(isNear)).length;
  if (random() > [weights.startingWithNone, weights.startingWithOne, 1][shieldsNear]) return null;

  const isSingleMinded = isUnmet && !isElsewhere && random() < weights.singleMinded;
  const isWanted = (goal: number): boolean => {
    const distance = distances[goals.cells[goal]] - approach;
    if (hasWords && goal !== goals.exit)
      return distance <= weights.radius || (goal === target && !entry && !isElsewhere);
    if (goal === target || !pool.wasEverMet[goal]) return true;
    const isContested = !attempt.met[goal] || pool.weights[goal] > weights.repairsToRethink;
    if (isContested) return distance <= 2 * weights.radius + REMOTE && (isStubborn || !isSingleMinded);
    return !isSingleMinded && distance <= weights.radius + weights.doorstep;
  };
  let patience = weights.patience;
  while (patience < context.positions * MOST_OF_WORK && random() < weights.doubling) patience *= 2;
  const isDeep = patience >= weights.deepPatience;
  return {
    worths: goals.cells.map((_, goal) =>
      isWanted(goal) ? pool.worthOf(goal) * (goal === target ? weights.targetWorth : 1) : 0,
    ),
    target: isElsewhere ? null : target,
    enough: Infinity,
    distances,
    radius: weights.radius * (isDeep ? 1 : weights.spread),
    patience,
    weights: isDeep ? { ...weights, helping: Math.max(...context.weights.helping) } : weights,
  };
}
