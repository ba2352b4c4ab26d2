import { pick, pickByOdds } from '../random';
import { pairOf, type Context } from './context';
import { cellOfFact } from './facts';
import { LocalSearch } from './local-search';
import { cellOfMacro } from './macros';
import type { Task } from './objective';
import { openNear, returnTo, weave } from './openings';
import { Plan } from './plan';
import { Pool, type Attempt } from './pool';
import type { Subplan } from './subplan';
import { draw } from './weights';

const GOALS_A_GATHERING = 4;
const GATHERING_RADIUS = 6;

/**
 * Finds some way to win, however long, by large neighbourhood search. Again and again it takes its best attempt, picks
 * a goal that is missing, takes part of the plan back, searches from there, and replays whatever of the rest still works.
 */
export class Planner {
  /** The most masks or words that an attempt has had. */
  mostMet = 0;
  readonly pool: Pool;
  turns = 0;

  /** `share` is told of each attempt that other planners of the same position should `adopt`. */
  constructor(
    private readonly context: Context,
    private readonly share: (attempt: Attempt) => void = () => {},
  ) {
    this.pool = new Pool(context.goals.cells.length);
  }

  /** Works until it has macro moves that win. */
  *run(): Generator<void, number[]> {
    let plan = new Plan(this.context);
    yield* this.complete(plan, []);
    while (!this.context.state.isWon) {
      yield;
      this.turns++;
      plan = new Plan(this.context);
      yield* this.repair(plan);
    }
    return plan.subplans.flatMap(({ macros }) => macros);
  }

  adopt(attempt: Attempt): void {
    this.pool.add(attempt);
  }

  private *repair(plan: Plan): Generator<void> {
    const { context, pool } = this;
    const { goals, random, geography, archive, state } = context;
    const weights = draw(context.weights, random);
    const { subplans: all, met, lastCells } = pool.best();
    const isPuttingOff = random() < weights.puttingOff;
    const end = all.length - pick(random, [0, 0, 1, 2, 4]);
    const subplans = isPuttingOff ? all.filter(({ isCostly }, index) => !isCostly && index < end) : all;
    const missing = goals.where((goal) => !met[goal]);
    // A goal far from all that has been reached must wait for those on the way to it.
    const target = pickByOdds(random, missing, (goal) =>
      pool.wasEverMet[goal] ? 1 : (1 + archive.approach(geography.from(goals.cells[goal])) / 8) ** -2,
    );
    const isUnmet = !pool.wasEverMet[target];
    pool.weights[target]++;

    if (!isUnmet && random() < weights.weaving) {
      for (const subplan of pick(random, [pool.best(target), pick(random, pool.meeting(target))]).subplans)
        plan.add(subplan);
      return yield* this.complete(plan, weave(context, plan, [target], pick(random, [subplans, all])));
    }

    // The plan may have gone wrong unnoticed, far from the goal.
    const isAstray =
      subplans.length > 0 && random() < (isUnmet ? weights.astrayIfUnmet : weights.astrayIfMet);
    const suspect = (): number =>
      pick(random, [...lastCells, cellOfMacro(pick(random, pick(random, all).macros))]);
    let distances = geography.from(isAstray ? suspect() : goals.cells[target]);
    const usesArchive = random() < (isUnmet ? weights.archiveIfUnmet : weights.archiveIfMet);
    const entry = usesArchive ? archive.draw(distances) : undefined;
    if (entry) {
      const cell = cellOfFact(entry.fact);
      distances = geography.fromNearest(pick(random, [[cell], [cell, goals.cells[target]]]));
    }
    if (entry?.macros.length) returnTo(context, plan, entry);
    else if (subplans.length > 0) openNear(context, plan, subplans, distances, weights.radius);

    // Goals that are easy to meet would only distract from one that has never been met.
    const isSingleMinded = isUnmet && !isAstray && random() < weights.singleMinded;
    const isWanted = (goal: number): boolean => {
      if (goal === target) return !isAstray;
      const distance = distances[goals.cells[goal]];
      if (!pool.wasEverMet[goal]) return state.world.words.length === 0 || goal === goals.exit;
      return !isSingleMinded && distance <= weights.radius * (met[goal] ? 1 : 3);
    };
    let patience = state.world.words.length > 0 ? weights.wordPatience : weights.patience;
    while (patience < context.positions / 10 && random() < weights.doubling) patience *= 2;
    const hasFound = yield* this.search(plan, {
      worths: goals.cells.map((_, goal) =>
        isWanted(goal) ? this.worthOf(goal) * (goal === target ? weights.targetWorth : 1) : 0,
      ),
      target: isAstray ? null : target,
      enough: Infinity,
      distances,
      radius: weights.radius * weights.spread,
      patience,
      weights,
    });
    if (!hasFound || state.isWon) return;
    const gained = missing.filter((goal) => goals.isMet(goal));
    if (!isAstray && gained.length === 0 && random() > 0.2) return;
    if (gained.length > 0 && random() < 0.3)
      return yield* this.complete(plan, weave(context, plan, gained, subplans));
    const rest = new Set([...subplans, ...all, ...pool.best(pick(random, missing)).subplans]);
    for (const subplan of plan.subplans) rest.delete(subplan);
    yield* this.complete(plan, [...rest]);
  }

  /** Replays the subplans that still work, gathers whatever else is easy, and adds the attempt to the pool. */
  private *complete(plan: Plan, subplans: readonly Subplan[]): Generator<void> {
    const { context } = this;
    const { goals, state, geography, random } = context;
    let pending = subplans;
    for (let progress = -1; progress < goals.progress && !state.isWon;) {
      pending = plan.addAll(pending);
      yield;
      if (state.isWon) return;
      progress = goals.progress;
      const missing = goals.where((goal) => !goals.isMet(goal));
      const weights = draw(context.weights, random);
      yield* this.search(plan, {
        worths: goals.cells.map((_, goal) =>
          goal < goals.exit && state.world.words.length > 0 ? 0 : this.worthOf(goal),
        ),
        target: null,
        enough: GOALS_A_GATHERING,
        distances: geography.fromNearest(missing.map((goal) => goals.cells[goal])),
        radius: GATHERING_RADIUS,
        patience: weights.gatheringPatience,
        weights: { ...weights, forNoHabit: 8, perMissingGain: 32 },
      });
    }
    if (state.isWon) return;
    plan.cutSpoiled(0, () => goals.isDead());
    this.mostMet = Math.max(this.mostMet, goals.progress);
    const attempt = {
      subplans: plan.subplans,
      met: goals.cells.map((_, goal) => goals.isMet(goal)),
      room: state.room,
      lastCells: state.lastCells,
    };
    if (this.pool.add(attempt)) this.share(attempt);
  }

  private worthOf(goal: number): number {
    return 1 + Math.log2(this.pool.weights[goal]) / 2;
  }

  /** Adds what a search finds to the plan. False if it finds nothing. */
  private *search(plan: Plan, task: Task): Generator<void, boolean> {
    const { context } = this;
    context.archive.beginSearch([...plan.subplans]);
    const search = new LocalSearch(context, task);
    const found = yield* search.run();
    if (found === null) return false;
    const macros = plan.extend([...plan.takeBackPreparations(), ...found], () => search.objective.score());
    for (let index = 1; index < macros.length; index++)
      context.habits.add(pairOf(macros[index - 1], macros[index]));
    return true;
  }
}
