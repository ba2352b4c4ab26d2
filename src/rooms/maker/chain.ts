import { scramble } from '../../solver/hash';
import { pick, seededRandom, type Random } from '../../solver/random';
import type { Layout } from '../layout';
import { RoomSearch } from '../search/room-search';
import { anneal, byMerit, type Candidate } from './anneal';
import { finish } from './finish';
import { INVENTIONS, TRIMMINGS } from './inventions';
import { judgeWith } from './judge';
import { RECIPES } from './mechanics';
import type { Mutation } from './mutations';
import { LONGEST_WORD, MOST_SPARES, spellingOf, type MadeRoom, type RoomRequest } from './request';
import { emptyRoom, siteIn, solvedLayout } from './scaffold';
import type { ChainTask } from './tasks';
import { objectiveFor } from './objective';

/** `done` is the share of the work, from 0 to 1. A draft is playable, but its par is not proved. */
export type ChainListener = (done: number, draft: MadeRoom | null) => void;

/** Spare letters that can serve as a stopper, a ledge or a hammer. */
const SPARES = [...'aaeeoitfucr'];
/** The work for one try at making the solved word into a winnable room. */
const OPENING_WORK = 10_000;
/** Floor is welcome at first, or walls would gather by chance until nothing could move. */
const INVENTING = { heat: 9, floorWorth: 0.15 };
/** Then less floor is better, since it is quicker to take in. */
const TRIMMING = { heat: 0.5, floorWorth: -0.08, share: 0.12 };
/** One chain in so many writes the word downwards. */
const DOWN_EVERY = 3;
/** The share of the least thought that a chain must have found by halfway. */
const HALFWAY_THOUGHT = 0.5;
const REPORTS = 20;

function extrasFor({ mechanic, spares = 0 }: RoomRequest, spelling: string, random: Random): string {
  const needed = (mechanic && RECIPES[mechanic].extras?.(spelling, random)) ?? '';
  const strangers = SPARES.filter((letter) => !spelling.includes(letter));
  const count = Math.min(spares, MOST_SPARES) - needed.replace(/[^a-z]/g, '').length;
  return needed + Array.from({ length: count }, () => pick(random, strangers)).join('');
}

export function runChain(task: ChainTask, listener?: ChainListener): MadeRoom | null {
  const { request, index, work, leastThought } = task;
  const spelling = spellingOf(request.word);
  const wordSeed = [...spelling].reduce(
    (sum, letter) => scramble(sum + letter.charCodeAt(0)),
    scramble(request.seed),
  );
  const random = seededRandom(wordSeed + index);
  const extras = extrasFor(request, spelling, random);
  const empty = emptyRoom(
    spelling,
    request,
    index % DOWN_EVERY === DOWN_EVERY - 1 && spelling.length <= LONGEST_WORD ? 'down' : 'across',
    random,
  );
  const search = new RoomSearch(empty);
  const site = siteIn(empty, search.world, random);

  let best = null as Candidate | null;
  let reports = 0;
  const onAccept = (candidate: Candidate): void => {
    if (!best || byMerit(candidate, best) < 0) best = candidate;
    if (!listener || search.work * REPORTS < reports * work) return;
    reports = Math.floor((search.work * REPORTS) / work) + 1;
    listener(Math.min(1, search.work / work), finish(empty, best, { request, extras, proofWork: 0 }));
  };
  const fallsShort = (share: number): boolean =>
    leastThought !== undefined && !(best?.isSound && best.story!.score >= share * leastThought);
  const isHopeless = (): boolean => search.work > work / 2 && fallsShort(HALFWAY_THOUGHT);
  const run = (
    start: Layout,
    phase: typeof INVENTING,
    mutations: readonly Mutation[],
    budget: number,
  ): void => {
    // An outline's floor is there because it was asked for.
    const floorWorth = request.outline ? INVENTING.floorWorth : phase.floorWorth;
    const judge = judgeWith(search, objectiveFor(search, request, extras, floorWorth));
    anneal(start, { search, site, mutations, judge, heat: phase.heat, work: budget, isHopeless, onAccept });
  };

  while (!best && search.work < work && !isHopeless()) {
    const solved = solvedLayout(empty, search.world, site, `1>${extras}`, request.outline !== undefined);
    run(solved, INVENTING, INVENTIONS, OPENING_WORK);
  }
  if (!best) return null;
  run(best.layout, INVENTING, INVENTIONS, (1 - TRIMMING.share) * work - search.work);
  if (fallsShort(1)) return null;
  // Scores are about to change their scale.
  best = { ...best, score: -Infinity };
  run(best.layout, TRIMMING, TRIMMINGS, TRIMMING.share * work);
  return finish(empty, best, { request, extras, proofWork: work });
}
