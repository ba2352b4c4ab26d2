import { pick, pickByOdds } from '../random';
import { drawBlast, prepareBlast } from './blasting';
import type { Budget } from './budget';
import type { Context } from './context';
import { cellOfFact } from './facts';
import { cellOfMacro } from './macros';
import type { Task } from './objective';
import { returnTo, takeBackNear } from './openings';
import type { Plan } from './plan';
import type { Attempt, Pool } from './pool';
import type { Drawn } from './weights';

/** A task, with the name under which the budget counts its work. */
type ChargedTask = Task & { account: string };

/** No one search may take more than this share of all the work so far. */
const MOST_OF_WORK = 0.1;
/** Choosing a blast takes about as long as looking at this many positions. */
const COST_OF_CHOOSING = 100;

/** The choices that start one repair of an attempt: which goal, what to take back, and how hard to search. */
export class Repair {
  /** The goals that the attempt lacks, and the one that this repair is after. */
  readonly missing: number[];
  readonly target: number;

  constructor(
    private readonly context: Context,
    private readonly pool: Pool,
    private readonly attempt: Attempt,
    private readonly budget: Budget,
    private readonly weights: Drawn,
  ) {
    this.missing = context.goals.where((goal) => !attempt.met[goal]);
    this.target = this.drawTarget();
  }

  /** Plays into the empty `plan` a start for meeting the target, and says what to search for, if that is worth doing. */
  begin(plan: Plan): ChargedTask | null {
    const { context, weights } = this;
    const { state, random } = context;
    const isBlasting =
      state.world.words.length === 0 &&
      random() < (this.isSealed() ? weights.blasting : weights.blastingIfOpen) &&
      this.budget.allows('blast', weights.blastShare);
    return isBlasting ? this.beginBlast(plan) : this.beginNearby(plan);
  }

  /** A missing goal. One that is far from all that has been reached must wait for those on the way. */
  private drawTarget(): number {
    const { goals, archive, geography, random } = this.context;
    const { unmetOdds, remote } = this.weights;
    return pickByOdds(random, this.missing, (goal) =>
      this.pool.wasEverMet[goal]
        ? 1
        : unmetOdds / (1 + archive.approach(geography.from(goals.cells[goal])) / remote) ** 2,
    );
  }

  /** True if no shield has got near the target, or none without the other's death. */
  private isSealed(): boolean {
    const { archive, geography, goals } = this.context;
    return archive.approach(geography.from(goals.cells[this.target])) >= this.weights.wallDistance;
  }

  /** Aims the search at one wall, along the routes of one bomb and one detonator. */
  private beginBlast(plan: Plan): ChargedTask | null {
    const { context, pool, target, weights } = this;
    const { geography, goals } = context;
    const toGoal = geography.from(goals.cells[target]);
    const blast = drawBlast(context, toGoal, weights);
    this.budget.charge('blast', COST_OF_CHOOSING);
    if (!blast || !prepareBlast(context, plan, blast, this.attempt.subplans, weights)) return null;
    return {
      worths: this.worths((goal) => goal === target || !pool.wasEverMet[goal]),
      target,
      blast,
      account: 'blast',
      enough: Infinity,
      distances: geography.fromNearest([...blast.cells, blast.wall]),
      radius: weights.blastRadius,
      patience: this.lengthened(weights.blastPatience, weights.blastDoubling),
      weights,
    };
  }

  /** Searches around the target, a suspect or a fact from the archive. */
  private beginNearby(plan: Plan): ChargedTask | null {
    const { context, pool, attempt, target, weights } = this;
    const { goals, random, archive, state } = context;
    const geography = weights.byRooms ? context.rooms : context.geography;
    const isUnmet = !pool.wasEverMet[target] || this.isSealed();
    const isElsewhere =
      attempt.subplans.length > 0 &&
      random() < (pool.wasEverMet[target] ? weights.elsewhereIfMet : weights.elsewhereIfUnmet);
    const centre = isElsewhere ? this.suspect(geography.from(goals.cells[target])) : goals.cells[target];
    let distances = geography.from(centre);
    const entry =
      random() < (isUnmet ? weights.archiveIfUnmet : weights.archiveIfMet)
        ? archive.draw(distances, weights.archiveFocus)
        : undefined;
    if (entry) {
      distances = geography.fromNearest([cellOfFact(entry.fact), ...pick(random, [[], [centre]])]);
      returnTo(context, plan, entry);
    } else if (attempt.subplans.length > 0) {
      takeBackNear(context, plan, attempt.subplans, distances, weights);
    }

    // Taking back has often cut the way here. Starting again costs far less than a search.
    const approach = archive.approach(distances);
    const doorstep = Math.min(approach, weights.longestApproach) + weights.radius + weights.doorstep;
    const shieldsNear = [0, 1].filter((shield) => state.gap(shield, distances) <= doorstep).length;
    if (random() > [weights.startingWithNone, weights.startingWithOne, 1][shieldsNear]) return null;
    const account = [isElsewhere ? 'elsewhere' : target, entry && !isElsewhere, shieldsNear].join();
    const share = [weights.shareWithNone, weights.shareWithOne, weights.shareWithBoth][shieldsNear];
    if (!this.budget.allows(account, share)) return null;

    const isWanted = (goal: number): boolean => {
      const distance = distances[goals.cells[goal]] - approach;
      if (state.world.words.length > 0 && goal !== goals.exit)
        return distance <= weights.radius || (goal === target && !entry && !isElsewhere);
      if (goal === target || !pool.wasEverMet[goal]) return true;
      return (
        distance <=
        (attempt.met[goal] ? weights.radius + weights.doorstep : 2 * weights.radius + weights.remote)
      );
    };
    return {
      worths: this.worths(isWanted),
      target: isElsewhere ? null : target,
      account,
      enough: Infinity,
      distances,
      radius: weights.radius,
      patience: this.lengthened(weights.patience, weights.doubling),
      weights,
    };
  }

  /** Somewhere else that may be at fault: where a shield last acted, as near as it gets to the goal, or anywhere on the way. */
  private suspect(toGoal: Uint8Array): number {
    const { random } = this.context;
    const { subplans, areas, lastCells } = this.attempt;
    const nearest = areas.flatMap((cells) => cells.toSorted((a, b) => toGoal[a] - toGoal[b]).slice(0, 1));
    return pick(random, [...lastCells, ...nearest, cellOfMacro(pick(random, pick(random, subplans).macros))]);
  }

  private worths(isWanted: (goal: number) => boolean): number[] {
    const { pool, target, weights } = this;
    return pool.weights.map((_, goal) =>
      isWanted(goal) ? pool.worthOf(goal) * (goal === target ? weights.targetWorth : 1) : 0,
    );
  }

  private lengthened(first: number, doubling: number): number {
    const { positions, random } = this.context;
    let patience = first;
    while (patience < positions * MOST_OF_WORK && random() < doubling) patience *= 2;
    return patience;
  }
}
