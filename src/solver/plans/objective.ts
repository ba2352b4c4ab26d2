import type { Blast } from './blast';
import type { Context } from './context';
import type { Drawn } from './weights';

/** What one local search is after, and where it looks. */
export interface Task {
  /** By goal: what meeting it is worth, which is 0 if it is not wanted. */
  worths: readonly number[];
  /** The goal that matters most, if there is one. */
  target: number | null;
  /** It stops once it has met this many goals and the shields are free. */
  enough: number;
  /** How far each cell is from the centre of interest. */
  distances: Uint8Array;
  radius: number;
  patience: number;
  weights: Drawn;
  /** A wall to clear on the way. */
  blast?: Blast;
}

const TARGET_GAIN = 3;

/** Measures positions for a task, against the one that it starts from. */
export class Objective {
  /** The masks or words that it is after. */
  readonly wanted: number[];
  readonly fullGain: number;
  /** With less room than this, a shield has been trapped or killed, or is holding something up. */
  readonly freeRoom: number;

  constructor(
    private readonly context: Context,
    private readonly task: Task,
  ) {
    const { goals, state } = context;
    this.wanted = goals.where((goal) => task.worths[goal] > 0 && goal !== goals.exit && !goals.isMet(goal));
    this.fullGain = Math.min(this.wanted.length + TARGET_GAIN, 40);
    this.freeRoom = state.room - 1;
  }

  /** The wanted goals that are met, with the target counted several times. */
  gain(): number {
    let gain = 0;
    for (const goal of this.wanted)
      if (this.context.goals.isMet(goal)) gain += goal === this.task.target ? TARGET_GAIN : 1;
    return gain;
  }

  score(): number {
    const { goals, state } = this.context;
    const { worths, weights } = this.task;
    if (state.isWon) return Infinity;
    let score = state.room * weights.perDoublingOfRoom + (goals.isMet(goals.exit) ? worths[goals.exit] : 0);
    for (const goal of this.wanted) if (goals.isMet(goal)) score += worths[goal];
    return score + state.ground * weights.perCellOfGround;
  }

  isDone(): boolean {
    const { goals, state } = this.context;
    const { task, wanted } = this;
    const met = wanted.filter((goal) => goals.isMet(goal)).length;
    const needsExit = task.target === goals.exit || goals.progress === goals.exit;
    return (
      met >= Math.min(task.enough, wanted.length) &&
      state.room >= this.freeRoom &&
      (!needsExit || goals.isMet(goals.exit))
    );
  }
}
