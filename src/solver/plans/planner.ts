import { pick } from '../random';
import { CELLS_TO_BE_FREE } from './abstract-state';
import { Budget } from './budget';
import type { Context } from './context';
import { LocalSearch } from './local-search';
import type { Task } from './objective';
import { Plan } from './plan';
import { Pool, type Attempt } from './pool';
import { Repair } from './repair';
import type { Subplan } from './subplan';
import { draw, SPELLING } from './weights';

/**
 * Finds some way to win, however long, by large neighbourhood search. Again and again it takes its best attempt, picks
 * a goal that is missing, takes part of the plan back, searches from there, and replays whatever of the rest still works.
 */
export class Planner {
  /** The most masks or words that an attempt has had. */
  mostMet = 0;
  private positionsAtRecord = 0;
  private readonly pool: Pool;
  private readonly budget: Budget;

  /** `share` is told of each attempt that other planners of the same position should `adopt`. */
  constructor(
    private readonly context: Context,
    private readonly share: (attempt: Attempt) => void = () => {},
    precedent: readonly Subplan[] = [],
  ) {
    this.budget = new Budget(context);
    this.pool = new Pool(context.goals.cells.length, precedent, context.weights);
  }

  /** True once it has gone without a record for longer than it took to set the last one. */
  get isStalled(): boolean {
    return this.context.positions > 2 * this.positionsAtRecord + this.context.weights.stall;
  }

  /** Works until it has macro moves that win. */
  *run(): Generator<void, number[]> {
    const { context } = this;
    let plan = new Plan(context);
    for (let record = 0; !context.state.isWon;) {
      if (this.pool.record > record) [record, this.positionsAtRecord] = [this.pool.record, context.positions];
      plan = new Plan(context);
      yield* this.pool.isEmpty ? this.complete(plan, this.pool.precedent) : this.repair(plan);
      yield;
    }
    return plan.subplans.flatMap(({ macros }) => macros);
  }

  adopt(attempt: Attempt): void {
    this.pool.add(attempt);
  }

  private *repair(plan: Plan): Generator<void> {
    const { context, pool, budget } = this;
    const { goals, random, state } = context;
    const attempt = pool.best();
    const isSpelling =
      state.world.words.some((_, word) => !attempt.met[word]) &&
      random() < context.weights.spelling &&
      budget.allows('spelling', context.weights.spellingShare);
    const weights = draw(isSpelling ? { ...context.weights, ...SPELLING } : context.weights, random);
    const repair = new Repair(context, pool, attempt, budget, weights);
    const { missing, target } = repair;
    const task = repair.begin(plan);
    if (task === null) return;
    const [{ ground }, { positions }] = [state, context];
    const hasFound = yield* this.search(plan, task);
    budget.charge(task.account, context.positions - positions);
    if (isSpelling) budget.charge('spelling', context.positions - positions);
    pool.weights[target]++;
    const isStep = hasFound && (task.target === null || state.ground > ground + CELLS_TO_BE_FREE);
    if (!isStep && !missing.some((goal) => goals.isMet(goal))) return;
    const rest = [attempt.subplans, pool.best().subplans, pool.wayTo(pick(random, missing))];
    yield* this.complete(plan, [...new Set(rest.flat())]);
  }

  /** Replays what still works, gathers whatever else is easy, and adds the attempt to the pool. */
  private *complete(plan: Plan, subplans: readonly Subplan[]): Generator<void> {
    const { context } = this;
    const { goals, state, geography, random } = context;
    let pending = subplans;
    for (let progress = -1; progress < goals.progress && !state.isWon;) {
      do {
        progress = goals.progress;
        pending = plan.addAll(pending);
        if (context.weights.salvaging && progress === goals.progress)
          pending.some((subplan) => plan.salvage(subplan));
      } while (progress < goals.progress && !state.isWon);
      yield;
      if (state.isWon) return;
      const missing = goals.where((goal) => !goals.isMet(goal));
      const weights = draw(context.weights, random);
      yield* this.search(plan, {
        worths: goals.cells.map((_, goal) =>
          goal < goals.exit && state.world.words.length > 0 ? 0 : this.pool.worthOf(goal),
        ),
        target: null,
        enough: weights.goalsAGathering,
        distances: geography.fromNearest(missing.map((goal) => goals.cells[goal])),
        radius: weights.gatheringRadius,
        patience: weights.gatheringPatience,
        weights: { ...weights, perMissingGain: weights.gatheringPerMissingGain },
      });
    }
    if (state.isWon) return;
    this.mostMet = Math.max(this.mostMet, goals.progress);
    const attempt = {
      subplans: plan.subplans,
      met: goals.cells.map((_, goal) => goals.isMet(goal)),
      room: state.room,
      areas: [0, 1].map((shield) => state.cells(state.area(shield))),
      lastCells: state.lastCells,
    };
    if (this.pool.add(attempt)) this.share(attempt);
  }

  /** Adds what a search finds to the plan. False if it finds nothing. */
  private *search(plan: Plan, task: Task): Generator<void, boolean> {
    const { context } = this;
    context.archive.beginSearch([...plan.subplans]);
    const search = new LocalSearch(context, task);
    const found = yield* search.run();
    if (found === null) return false;
    plan.extend([...plan.takeBackPreparations(), ...found], () => search.objective.score());
    return true;
  }
}
