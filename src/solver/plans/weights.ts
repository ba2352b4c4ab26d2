import { pick, type Random } from '../random';

/** Every number that steers the planner. From a list, each repair draws its own, since no one value suits every puzzle. */
export const WEIGHTS = {
  // Distances, where a cell of open floor is 1.
  wallDistance: 6,
  roomWallDistance: 25,
  doorDistance: 5,
  /** At 1, a repair measures by rooms. */
  byRooms: [0, 1, 1],
  /** How far from its centre a repair takes the plan back, and searches. */
  radius: [2, 4, 4, 6, 6, 8, 11],

  // The priority of a position, where lower is sooner.
  /** What it adds that the position's rarest fact has been worked with twice as often. */
  perDoublingOfCount: 8,
  perMissingGain: [8, 8, 16, 32],
  forFreshStart: [1, 3, 3, 6],
  forHelp: [4, 4, 10],
  forDying: [24, 48, 1000],
  perPush: [10, 16, 24],
  /** The pushes that a word's guess adds for a wall to blow up, a stopper or support to bring, and a letter to knock. */
  forWall: 8,
  forStopper: 1,
  forStrike: 2,
  /** At 1, moves are also tried with the other shield helping. */
  helping: 1,

  // The worth of a position, where an ordinary goal is 1.
  targetWorth: 3,
  perDoublingOfRoom: [0.25, 0.25, 1],
  perCellOfGround: 0.006,

  // How many positions a search looks at without doing better.
  patience: 400,
  /** The chance of doubling it, again and again. */
  doubling: 0.37,

  // The short search after a repair, which gathers whatever has become easy.
  gatheringPatience: 30,
  gatheringRadius: 6,
  goalsAGathering: 4,
  gatheringPerMissingGain: 32,

  // How a repair starts. A pair of chances is for a goal that has been met before, and for one that has not.
  /** That a repair in a word maze follows `SPELLING`, while those that do have had less than this share of the work. */
  spelling: 0.5,
  spellingShare: 0.6,
  /** The odds of a goal that has never been met, where any other has 1. At `remote` from all that has been reached, a quarter of that. */
  unmetOdds: 4,
  remote: 8,
  /** A goal that is met for the first time gains this much weight, and this share of the greatest, so that it is not lost again. */
  forDiscovery: 3,
  discoveryShare: 0.3,
  elsewhereIfMet: 0.25,
  elsewhereIfUnmet: 0.15,
  archiveIfMet: 0.25,
  archiveIfUnmet: 0.65,
  /** That a search is made if no shield, or only one, is then within `doorstep` of its radius. */
  startingWithNone: 0.04,
  startingWithOne: 1,
  doorstep: [3],
  /** The radius is measured from the nearest that any shield has come, up to this far out. */
  longestApproach: 255,
  /** The most of the work for one goal's searches with no shield near, one, and both. */
  shareWithNone: 0.03,
  shareWithOne: 0.15,
  shareWithBoth: 0.35,
  /** The positions that a thread which may start afresh allows itself, at least, without a record. */
  stall: 60_000,
  /** That a plan is taken back by cutting its end off, and not by leaving out the subplans nearby. */
  truncating: 0.37,

  /** The odds of returning to a way newly cleared, where any other fact seen once has 1. */
  breakthroughOdds: 3,
  /** The odds fall with this power of the distance. */
  archiveFocus: [2, 3, 4],

  /** That a goal which is still behind a wall is sought by a blast, while blasts have had less than `blastShare` of the work. */
  blasting: 0.4,
  blastShare: 0.3,
  /** The same chance for a goal that shields have got to, which may need another bomb than the one that it had. */
  blastingIfOpen: 0.1,
  /** The pushes that a route adds for a wall that must first be cleared, and for a support to bring. */
  forOpening: 2,
  forSupport: 2,
  /** The odds of a blast fall with this power of its pushes. */
  thrift: [1, 2],
  /** That it starts from the archive's way through a wall on its routes. */
  throughArchive: 0.75,
  /** The pushes that a subplan may add to it, and still be kept. */
  blastSlack: [0, 1, 2, 4],
  /** Beyond this guess of the work, its search is less and less likely to be made. */
  blastEffort: 25,
  blastRadius: [2, 4, 6, 9],
  blastPatience: 800,
  blastDoubling: 0.35,

  /** What no win needs is left out if it lies this far from all letters. */
  outOfPlay: 2,
  /** At 1, what still works of a broken subplan is kept. */
  salvaging: 0,
  /** The cells of ground that count as much as a goal when it is trimmed. */
  groundAGoal: 100,
};

/** What changes for a repair that sets out to spell a word: both shields, in its room as it was, for a long time. */
export const SPELLING: Partial<Weights> = {
  remote: 0.5,
  doubling: 0.47,
  longestApproach: 0,
  doorstep: [0, 0, 8],
  byRooms: [1],
  radius: [8, 8, 11],
  forHelp: [0, 4],
  patience: 4000,
  elsewhereIfUnmet: 0,
  archiveIfUnmet: 0,
  startingWithNone: 0,
  startingWithOne: 0.25,
  truncating: 0.1,
};

/** What changes when there is a precedent: most of its subplans nearly work, and the trouble is near the start. */
export const MENDING: Partial<Weights> = { salvaging: 1, unmetOdds: 1, archiveIfUnmet: 0.2 };

export type Weights = typeof WEIGHTS;
/** The weights as one repair has drawn them. */
export type Drawn = Record<keyof Weights, number>;

export function draw(weights: Weights, random: Random): Drawn {
  // A copy keeps its fast layout in V8, which an object built key by key does not. The searches read it very often.
  const drawn: Record<string, number | number[]> = { ...weights };
  for (const [name, value] of Object.entries(weights))
    if (Array.isArray(value)) drawn[name] = pick(random, value);
  return drawn as Drawn;
}
