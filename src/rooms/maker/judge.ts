import { clutterOf } from '../checks/clutter';
import { rivalsOf } from '../checks/fairness';
import { storyOf, type Story } from '../checks/story';
import type { Layout } from '../layout';
import type { Query } from '../search/query';
import type { RoomSearch } from '../search/room-search';
import type { Judge } from './anneal';

/** A costly check, and what it costs a layout to fail it. It counts the faults. */
export interface Constraint {
  penalty: number;
  faults(story: Story, acts: number): number;
}

export interface Objective {
  /** The most work for each search. A layout that needs more is thrown away. */
  work: number;
  /** If given, a layout that cannot be won in this many acts is thrown away too. */
  mostActs?: number;
  /** What each unit of the solution's search takes off the score. It keeps the annealing where it is quick. */
  workPenalty?: number;
  /** The score of a winnable layout that meets every constraint. `effort` is the work that solving it took. */
  worth(story: Story, layout: Layout, effort: number): number;
  isFit(story: Story): boolean;
  constraints: readonly Constraint[];
}

/** Below any winnable layout. Among those that are not, the nearer that a word comes, the better. */
const UNWON = -200;
const STORY_WORK_PER_MOVE = 4;

/** A constraint that a search finds nothing. */
export function noWay(search: RoomSearch, penalty: number, query: Omit<Query, 'fewest'>): Constraint {
  return { penalty, faults: () => Number(search.find({ ...query, fewest: 'acts' }).result !== 'none') };
}

export function noClutter(
  search: RoomSearch,
  penalty: number,
  work: number,
  decoys: number[] = [],
): Constraint {
  return {
    penalty,
    faults: (_, cost) => clutterOf(search, { fewest: 'acts', cost, work }, decoys).length,
  };
}

export function noRival(
  search: RoomSearch,
  penalty: number,
  work: number,
  word: number,
  anagrams: string[],
): Constraint {
  return { penalty, faults: () => Number(!rivalsOf(search, word, anagrams, work).next().done) };
}

/** Judges a layout by the solution with the fewest pushes, which is the one that shows what it really needs. */
export function judgeWith(search: RoomSearch, objective: Objective): Judge {
  const { work, mostActs, workPenalty = 0, worth, isFit, constraints } = objective;
  return (least) => {
    const firstWork = search.work;
    const { result, moves, cost, closest } = search.find({
      fewest: 'acts',
      work,
      below: mostActs && mostActs + 1,
    });
    if (result !== 'found') {
      if (mostActs) return null;
      return { score: UNWON - Math.min(closest, 20) - closest / 20, story: null, isSound: false };
    }
    const story = storyOf(search.bench, moves);
    const effort = search.work - firstWork;
    let score = worth(story, search.bench.layout, effort) - workPenalty * effort;
    search.work += STORY_WORK_PER_MOVE * moves.length;
    let isSound = isFit(story);
    for (const constraint of constraints) {
      if (score < least) return null;
      const faults = constraint.faults(story, cost);
      score -= faults * constraint.penalty;
      isSound &&= faults === 0;
    }
    return { score, story, isSound };
  };
}
