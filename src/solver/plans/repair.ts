import { pick, pickByOdds } from '../random';
import type { Budget } from './budget';
import type { Context } from './context';
import { cellOfFact } from './facts';
import { idleLetter, isInFinishedRoom, suspect } from './focus';
import type { Task } from './objective';
import { returnTo, takeBackNear } from './openings';
import type { Plan } from './plan';
import type { Pool } from './pool';
import type { Subplan } from './subplan';
import type { Drawn } from './weights';

// The choices that start a repair: what to take back, and how hard to search.

const PUT_OFF = [0, 0, 1, 2, 4];
/** No one search may take more than this share of all the work so far. */
const MOST_OF_WORK = 0.1;

export function withoutCostly({ random }: Context, subplans: readonly Subplan[]): Subplan[] {
  const end = subplans.length - pick(random, PUT_OFF);
  return subplans.filter(({ isCostly }, index) => !isCostly && index < end);
}

/** Plays into the empty `plan` a start for meeting `target`, from an attempt's `subplans`, and says what to search for. */
export function begin(
  context: Context,
  pool: Pool,
  budget: Budget,
  plan: Plan,
  subplans: readonly Subplan[],
  target: number,
  weights: Drawn,
): (Task & { account: string }) | null {
  const { goals, random, archive, state } = context;
  const geography = weights.byRooms ? context.rooms : context.geography;
  const attempt = pool.best();
  const isUnmet = !pool.wasEverMet[target];
  const hasWords = state.world.words.length > 0;
  const toGoal = geography.from(goals.cells[target]);
  const isExploring = hasWords && archive.approach(toGoal) > weights.cutOff && random() < weights.exploring;
  const isSuspecting =
    subplans.length > 0 && random() < (isUnmet ? weights.elsewhereIfUnmet : weights.elsewhereIfMet);
  const elsewhere = isExploring
    ? idleLetter(context, attempt)
    : isSuspecting
      ? suspect(context, attempt, toGoal)
      : undefined;
  const isElsewhere = elsewhere !== undefined;
  const centre = elsewhere ?? goals.cells[target];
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
  if (entry?.macros.length) returnTo(context, plan, entry);
  else if (subplans.length > 0) takeBackNear(context, plan, subplans, distances, weights, goals.cells[rival]);

  // Taking back has often cut the way here. Starting again costs far less than a search.
  const approach = archive.approach(distances);
  const doorstep = Math.min(approach, weights.longestApproach) + weights.radius + weights.doorstep;
  const isNear = (shield: number): boolean =>
    state.cells(state.area(shield)).some((cell) => distances[cell] <= doorstep);
  const shieldsNear = [0, 1].filter(isNear).length;
  if (random() > [weights.startingWithNone, weights.startingWithOne, 1][shieldsNear]) return null;
  const isDoneHere = isInFinishedRoom(context, attempt, distances);
  const account = isDoneHere
    ? 'finished'
    : [isElsewhere ? 'elsewhere' : target, entry && !isElsewhere, shieldsNear].join();
  const share = isDoneHere
    ? weights.shareWhenFinished
    : [weights.shareWithNone, weights.shareWithOne, weights.shareWithBoth][shieldsNear];
  if (!budget.allows(account, share)) return null;
  if (!isElsewhere && context.spelling.isSetBack(target) && random() > weights.startingSetBack) return null;

  const isSingleMinded = isUnmet && !isElsewhere && random() < weights.singleMinded;
  const isWanted = (goal: number): boolean => {
    const distance = distances[goals.cells[goal]] - approach;
    if (hasWords && goal !== goals.exit)
      return distance <= weights.radius || (goal === target && !entry && !isElsewhere);
    if (goal === target || !pool.wasEverMet[goal]) return true;
    const isContested = !attempt.met[goal] || pool.weights[goal] > weights.repairsToContest;
    if (isContested) return distance <= 2 * weights.radius + context.weights.remote && !isSingleMinded;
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
    account,
    enough: Infinity,
    distances,
    radius: weights.radius * (isDeep ? 1 : weights.spread),
    patience,
    weights: isDeep ? { ...weights, helping: Math.max(...context.weights.helping) } : weights,
  };
}
