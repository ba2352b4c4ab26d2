import type { Subplan } from './subplan';
import { WEIGHTS, type Weights } from './weights';

/** A plan that does not win yet. */
export interface Attempt {
  subplans: readonly Subplan[];
  /** By goal. */
  met: readonly boolean[];
  /** How freely the shields can walk at its end. */
  room: number;
  /** The cells where each shield could be by then. */
  areas: readonly (readonly number[])[];
  /** Where each shield last acted, which is where it may have been stranded. */
  lastCells: readonly number[];
}

const MAX_ATTEMPTS = 200;
/** An attempt displaces one with the same goals unless it leaves this much less room. */
const ROOM_TOLERANCE = 2;

/**
 * The attempts so far, one for each set of goals. A goal weighs more each time that it has to be repaired, so
 * in time an attempt that meets a hard goal is preferred to one that meets several easy ones.
 */
export class Pool {
  readonly weights: number[];
  readonly wasEverMet: boolean[];
  /** The most goals that one attempt has met. */
  private most = 0;
  private attempts: Attempt[] = [];

  /** `precedent` is a plan that wins from some like position, or else is empty. */
  constructor(
    goalCount: number,
    readonly precedent: readonly Subplan[],
    private readonly settings: Weights = WEIGHTS,
  ) {
    this.weights = new Array<number>(goalCount).fill(1);
    this.wasEverMet = new Array<boolean>(goalCount).fill(false);
  }

  get isEmpty(): boolean {
    return this.attempts.length === 0;
  }

  /** Grows when an attempt meets a new goal, or more goals than any other. */
  get record(): number {
    return this.most + this.wasEverMet.filter(Boolean).length;
  }

  /** The weightiest attempt, or the weightiest that has `goal`. The latest wins a tie. */
  best(goal?: number): Attempt {
    let [best, most] = [this.attempts[0], -Infinity];
    for (const attempt of goal === undefined ? this.attempts : this.meeting(goal)) {
      const weight = this.weigh(attempt);
      if (weight >= most) [best, most] = [attempt, weight];
    }
    return best;
  }

  /** Subplans that have led to a goal, if any have. */
  wayTo(goal: number): readonly Subplan[] {
    return this.wasEverMet[goal] ? this.best(goal).subplans : this.precedent;
  }

  /** What a search makes of a goal's weight. */
  worthOf(goal: number): number {
    return 1 + Math.log2(this.weights[goal]) / 2;
  }

  meeting(goal: number): Attempt[] {
    return this.attempts.filter(({ met }) => met[goal]);
  }

  /** True if it is news: it meets a goal for the first time, or outweighs all the others. */
  add(attempt: Attempt): boolean {
    const isDiscovery = attempt.met.some((isMet, goal) => isMet && !this.wasEverMet[goal]);
    const isNews = isDiscovery || this.isEmpty || this.weigh(attempt) > this.weigh(this.best());
    const { forDiscovery, discoveryShare } = this.settings;
    const bonus = this.isEmpty ? 0 : forDiscovery + discoveryShare * Math.max(...this.weights);
    attempt.met.forEach((isMet, goal) => {
      if (isMet && !this.wasEverMet[goal]) this.weights[goal] += bonus;
      this.wasEverMet[goal] ||= isMet;
    });
    this.most = Math.max(this.most, attempt.met.filter(Boolean).length);
    const like = this.attempts.find(({ met }) => met.every((has, goal) => has === attempt.met[goal]));
    if (like && attempt.room < like.room - ROOM_TOLERANCE) return false;
    this.attempts = [...this.attempts.filter((other) => other !== like), attempt];
    if (this.attempts.length <= MAX_ATTEMPTS) return isNews;
    // The older half goes, except for the best attempt with each goal.
    const ranked = this.attempts.toSorted((a, b) => this.weigh(b) - this.weigh(a));
    const keep = new Set(this.weights.map((_, goal) => ranked.find(({ met }) => met[goal])));
    const firstNewer = this.attempts.length - MAX_ATTEMPTS / 2;
    this.attempts = this.attempts.filter((other, index) => keep.has(other) || index >= firstNewer);
    return isNews;
  }

  private weigh({ met }: Attempt): number {
    let sum = 0;
    for (let goal = 0; goal < met.length; goal++) if (met[goal]) sum += this.weights[goal];
    return sum;
  }
}
