import type { Checkpoint } from './abstract-state';
import type { Context } from './context';
import { SCORE_TOLERANCE } from './local-search';
import { meetsGoals, playAsSubplans, type Subplan } from './subplan';

/** A plan that is being put together. The context's state stands at its end. */
export class Plan {
  readonly subplans: Subplan[] = [];
  /** The position before each subplan. */
  private readonly starts: Checkpoint[] = [];

  constructor(private readonly context: Context) {
    context.state.restore(context.start);
  }

  /** Adds a new subplan if all of it can be done. Unless it is trusted, it must also still meet a goal. */
  add(subplan: Subplan, isTrusted = true): boolean {
    const { state, goals } = this.context;
    if (this.subplans.includes(subplan)) return false;
    const start = state.save();
    const { progress } = goals;
    const works =
      subplan.macros.every((macro) => state.play(macro)) &&
      (isTrusted || goals.progress > progress || !meetsGoals(subplan)) &&
      !goals.isRuined();
    if (works) this.push(subplan, start);
    else state.restore(start);
    return works;
  }

  replay(subplans: readonly Subplan[]): void {
    for (const subplan of subplans) this.add(subplan);
  }

  /** Adds those that work and spoil no word, and returns the rest. Spoiling is rare, so it first tests only the end. */
  addAll(subplans: readonly Subplan[]): Subplan[] {
    const { spelling, checkTime } = this.context;
    const { length } = this.subplans;
    const left = subplans.filter((subplan) => !this.add(subplan, false));
    if (this.subplans.length === length || !spelling.isSpoiled()) return left;
    this.cut(length);
    return subplans.filter((subplan) => {
      checkTime();
      if (!this.add(subplan, false)) return true;
      return spelling.isSpoiled() && this.cut(this.subplans.length - 1).length > 0;
    });
  }

  /** Takes back the subplans from `length` on, and returns them. */
  cut(length: number): Subplan[] {
    if (length < this.subplans.length) this.context.state.restore(this.starts[length]);
    this.starts.splice(length);
    return this.subplans.splice(length);
  }

  /** Keeps the last subplan, and drops each other one that it can do without, the latest first. */
  pare(): void {
    const last = this.subplans.at(-1);
    let kept: Subplan[] = [];
    for (let index = this.subplans.length - 1; index >= 0; index--) {
      this.context.checkTime();
      const [subplan] = this.cut(index);
      const works = kept.filter((later) => this.add(later));
      kept = last && works.includes(last) ? works : [subplan, ...kept];
    }
    this.cut(0);
    this.replay(kept);
  }

  /** Takes back the subplans at the end that meet no goal, and returns their macro moves. */
  takeBackPreparations(): number[] {
    return this.cut(this.subplans.findLastIndex(meetsGoals) + 1).flatMap(({ macros }) => macros);
  }

  /** Adds what a search found, less the moves that add nothing to the score. */
  extend(found: readonly number[], score: () => number): void {
    const { state, goals } = this.context;
    for (const [subplan, start] of playAsSubplans(state, goals, this.trim(found, score)))
      this.push(subplan, start);
  }

  /** Adds as much of a subplan as can still be done, if that meets a goal and leaves the shields as free. */
  salvage(subplan: Subplan): boolean {
    const { state, goals, weights } = this.context;
    if (subplan.macros.length < 2 || subplan.goals.every((goal) => goals.isMet(goal))) return false;
    const [start, { room }, { progress }] = [state.save(), state, goals];
    const played = subplan.macros.filter((macro) => state.play(macro));
    const works = goals.progress > progress && !goals.isRuined() && state.room > room - 1;
    state.restore(start);
    if (works) this.extend(played, () => goals.progress + state.room + state.ground / weights.groundAGoal);
    return works;
  }

  private push(subplan: Subplan, start: Checkpoint): void {
    this.subplans.push(subplan);
    this.starts.push(start);
  }

  /** Drops each move, the last first, whose loss does not lower the score. Those that needed it go too. */
  private trim(found: readonly number[], score: () => number): number[] {
    const { state, goals } = this.context;
    const starts = [state.save()];
    const macros = found.filter((macro) => state.play(macro) && starts.push(state.save()));
    let best = score();
    let kept: number[] = [];
    for (let index = macros.length - 1; index >= 0; index--) {
      if (index % 16 === 0) this.context.checkTime();
      state.restore(starts[index]);
      const played = kept.filter((macro) => state.play(macro));
      const without = goals.isRuined() ? -Infinity : score();
      kept = without >= best - SCORE_TOLERANCE ? played : [macros[index], ...kept];
      best = Math.max(best, without);
    }
    state.restore(starts[0]);
    return kept;
  }
}
