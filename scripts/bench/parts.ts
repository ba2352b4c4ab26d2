import type { Maze } from '../../src/maze/maze';
import { WEIGHTS, type Weights } from '../../src/solver/plans/weights';

/** A part of the planner: the weights that switch it off, and the only rules that it matters under, if any. */
export interface Part {
  off: Partial<Weights>;
  rules?: Maze['rules'];
}

export const PARTS: Record<string, Part> = {
  nothing: { off: {} },
  chains: { off: { forFreshStart: [0] } },
  rooms: { off: { roomWallDistance: WEIGHTS.wallDistance, doorDistance: 1 } },
  helping: { off: { helping: 0 } },
  ground: { off: { perCellOfGround: 0 } },
  doubling: { off: { doubling: 0 } },
  suspects: { off: { elsewhereIfMet: 0, elsewhereIfUnmet: 0 } },
  archive: { off: { archiveIfMet: 0, archiveIfUnmet: 0 } },
  blasts: { off: { blasting: 0, blastingIfOpen: 0 }, rules: 'xor' },
  doorstep: { off: { startingWithNone: 1, startingWithOne: 1 } },
  budget: { off: { shareWithNone: 1, shareWithOne: 1, shareWithBoth: 1, spellingShare: 1 } },
  litter: { off: { outOfPlay: Infinity } },
  guess: { off: { perPush: [0] }, rules: 'xorgramana' },
  spelling: { off: { spelling: 0 }, rules: 'xorgramana' },
};

/** Parts and weights that were deleted because they did not pay. Switching one off is still allowed, and changes nothing. */
export const DELETED = {
  parts: [
    'nearness',
    'paring',
    'reuse',
    'puttingOff',
    'rescues',
    'exploring',
    'waypoints',
    'setBacks',
    'crossover',
    'tidying',
    'finishedRooms',
    'frontier',
    'variety',
  ],
  weights: `perDistance paring paringIfUnmet paringForBlast rivalsKept rivalFocus borrowing
    puttingOff lastPutOff longestRescue exploring cutOff doublingIfHard hardWeight waypoints waypointWorth
    startingSetBack setBack spread perMove deepPatience crossover tidying roomRadius shareWhenFinished
    frontier frontierFocus rivalAttempt perRoom roomIfTogether`.split(/\s+/),
};
