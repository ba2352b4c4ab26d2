import { WORDS_SOLVED } from '../../maze/world';
import { pick } from '../../solver/random';
import type { Story } from '../checks/story';
import type { Layout } from '../layout';
import type { RoomSearch } from '../search/room-search';
import type { Mutation, Site } from './mutations';

export interface Evaluation {
  score: number;
  /** Null for a layout that was not won. */
  story: Story | null;
  /** True if it is all that was asked for. */
  isSound: boolean;
}

export interface Candidate extends Evaluation {
  layout: Layout;
}

/** Sorts the best first. */
export function byMerit(a: Evaluation, b: Evaluation): number {
  return Number(b.isSound) - Number(a.isSound) || b.score - a.score;
}

/** Scores the layout on the bench. It may stop, with null, as soon as it knows that the score is below `least`. */
export type Judge = (least: number) => Evaluation | null;

export interface Annealing {
  search: RoomSearch;
  site: Site;
  mutations: readonly Mutation[];
  judge: Judge;
  work: number;
  /** The most that the score may drop in one step, at the start. It falls to a fifth of that. */
  heat: number;
  isHopeless?(): boolean;
  /** Told of every layout that is accepted. */
  onAccept(candidate: Candidate): void;
}

const SECOND_MUTATION_CHANCE = 0.3;
const COOLING = 0.8;
/** What a step costs even if it searches nothing. */
const STEP_WORK = 20;

/** Lays a layout and replaces it with what it settles into. False if settling does more than move letters. */
function settle(search: RoomSearch, layout: Layout): boolean {
  search.lay(layout);
  if (!search.bench.copyTo(layout) || search.world.counters[WORDS_SOLVED] > 0) return false;
  if (layout.some((code, cell) => code !== search.bench.layout[cell])) search.lay(layout);
  return true;
}

/**
 * Simulated annealing, until the work is spent. The allowance is drawn before a layout is judged, so that the
 * costly checks are made only for one that could be accepted. It uses no logarithm, whose last digit may differ
 * from one JavaScript engine to another.
 */
export function anneal(
  start: Layout,
  { search, site, mutations, judge, work, heat, isHopeless, onAccept }: Annealing,
): void {
  const { random } = site;
  const firstWork = search.work;
  let layout = start;
  let score = -Infinity;
  for (let step = 0; search.work - firstWork < work && !isHopeless?.(); step++) {
    const next = layout.slice();
    search.work += STEP_WORK;
    if (step > 0) {
      if (!pick(random, mutations)(next, site)) continue;
      while (random() < SECOND_MUTATION_CHANCE) pick(random, mutations)(next, site);
    }
    if (!settle(search, next)) continue;
    const cooling = 1 - (COOLING * (search.work - firstWork)) / work;
    const least = score - heat * cooling * random() * random();
    const evaluation = judge(least);
    if (!evaluation || evaluation.score < least) continue;
    layout = next;
    score = evaluation.score;
    onAccept({ ...evaluation, layout });
  }
}
