import { pick, type Random } from '../random';

/** Every number that steers the planner. From a list, each local search draws its own, since no one value suits every puzzle. */
export const WEIGHTS = {
  // Distances, where a cell of open floor is 1.
  wallDistance: 7,
  doorwayDistance: 2,
  /** How far from its centre a search may start on something new. */
  radius: [3, 5, 5, 7, 7, 10, 14, 20],
  /** How many times the radius it searches, having undone what lay within the radius. */
  spread: [1, 1, 1, 2, 2, 3, 100],

  // The priority of a position, where lower is sooner, and a fact that has been worked with twice as often adds 8.
  perMissingGain: [8, 16, 32],
  forOldPairs: [4, 12, 32],
  forOldPattern: [0, 40, 80],
  patternRadius: [6, 9, 13],
  forNoHabit: [0, 8, 8],
  forFreshStart: [1, 3, 6],
  forHelp: [4, 10, 20],
  forDying: 24,
  perDistance: [0, 0.5, 0.5, 1],
  perPush: [8, 16, 24],
  /** The chance that a position's helped moves are tried. */
  helping: [0, 0.3, 1, 1],
  /** At 1, facts that many searches have seen wear out sooner. */
  curiosity: [0, 0, 1, 1, 1],
  /** At 1, a goal that can be had without a blast must stay so. */
  guarding: [0, 1, 1, 1],
  /** At 1, a gain that has trapped one shield earns the other's moves no priority. */
  trapFear: [0, 1, 1],
  /** The positions between two tests for a dead end, at most. */
  testInterval: 24,

  // The worth of a position, where an ordinary goal is 1.
  perDoublingOfRoom: [0.25, 0.25, 1],
  perDoublingOfNewGround: 0.06,
  targetWorth: 3,

  // How many positions a search looks at without doing better.
  patience: 300,
  wordPatience: 1500,
  gatheringPatience: 80,
  /** The chance of doubling it, again and again. */
  doubling: 0.5,

  // The chances of each way to start a repair, for a goal that has been met before, and for one that has not.
  weaving: 0.3,
  astrayIfMet: 0.25,
  astrayIfUnmet: 0.05,
  archiveIfMet: 0.15,
  archiveIfUnmet: 0.55,
  singleMinded: 0.6,
  /** That a shield's last subplans are put off, in case they are what traps it. */
  puttingOff: 0.6,
  /** The odds of each way to take a plan back. */
  truncating: 0.4,
  removing: 0.35,
  paring: 0.25,
  /** The odds of returning to a bomb that would open new ground, or dig towards the goal. A fact seen once has 1. */
  openingBombOdds: 10,
  diggingBombOdds: 1,
  /** They fall with this power of the times that it has been tried. */
  bombWear: 1.5,
  breakthroughOdds: 3,
};

export type Weights = typeof WEIGHTS;
/** The weights as one search has drawn them. */
export type Drawn = Record<keyof Weights, number>;

export function draw(weights: Weights, random: Random): Drawn {
  const drawn = {} as Drawn;
  for (const name of Object.keys(weights) as (keyof Weights)[]) {
    const value = weights[name];
    drawn[name] = typeof value === 'number' ? value : pick(random, value);
  }
  return drawn;
}
