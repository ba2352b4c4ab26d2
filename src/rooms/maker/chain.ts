import { scramble } from '../../solver/hash';
import { pick, seededRandom, type Random } from '../../solver/random';
import { RoomSearch } from '../search/room-search';
import { anneal, byMerit, type Candidate } from './anneal';
import { finish } from './finish';
import { judgeWith } from './judge';
import { RECIPES } from './mechanics';
import { INVENTIONS } from './mutations';
import { MOST_SPARES, spellingOf, type MadeRoom, type RoomRequest } from './request';
import { emptyRoom, siteIn, solvedLayout } from './scaffold';
import type { ChainTask } from './tasks';
import { tasteFor } from './taste';

/** `done` is the share of the work, from 0 to 1. A draft is playable, but its par is not proved. */
export type ChainListener = (done: number, draft: MadeRoom | null) => void;

/** Spare letters that can serve as a stopper, a ledge or a hammer. */
const SPARES = [...'aaeeoitfucr'];
/** Several short starts, each from the solved word, share this much of the work. The best goes on. */
const OPENING_SHARE = 0.3;
const OPENING_WORK = 60_000;
const HEAT = 5;
const REPORTS = 20;

function extrasFor({ mechanic, spares = 0 }: RoomRequest, spelling: string, random: Random): string {
  const needed = (mechanic && RECIPES[mechanic].extras?.(spelling, random)) ?? '';
  const strangers = SPARES.filter((letter) => !spelling.includes(letter));
  const count = Math.min(spares, MOST_SPARES) - needed.replace(/[^a-z]/g, '').length;
  return needed + Array.from({ length: count }, () => pick(random, strangers)).join('');
}

export function runChain({ request, index, work }: ChainTask, listener?: ChainListener): MadeRoom | null {
  const spelling = spellingOf(request.word);
  const wordSeed = [...spelling].reduce(
    (sum, letter) => scramble(sum + letter.charCodeAt(0)),
    scramble(request.seed),
  );
  const random = seededRandom(wordSeed + index);
  const extras = extrasFor(request, spelling, random);
  const empty = emptyRoom(spelling, request, random);
  const search = new RoomSearch(empty);
  const site = siteIn(empty, search.world, random);
  const judge = judgeWith(search, tasteFor(search, request, extras));

  let best = null as Candidate | null;
  let leader = null as Candidate | null;
  let reports = 0;
  const onAccept = (candidate: Candidate): void => {
    if (!best || byMerit(candidate, best) < 0) best = candidate;
    if (!leader || candidate.score > leader.score) leader = candidate;
    if (!listener || search.work * REPORTS < (reports + 1) * work) return;
    reports = Math.floor((search.work * REPORTS) / work);
    listener(Math.min(1, search.work / work), finish(empty, best, { request, extras, proofWork: 0 }));
  };
  const annealing = { search, site, mutations: INVENTIONS, judge, heat: HEAT, onAccept };

  while (search.work < (leader ? OPENING_SHARE * work : work)) {
    const start = solvedLayout(empty, search.world, site, `1>${extras}`, request.outline !== undefined);
    anneal(start, { ...annealing, work: Math.min(OPENING_WORK, work / 4) });
  }
  if (leader) anneal(leader.layout, { ...annealing, work: work - search.work });
  return best && finish(empty, best, { request, extras, proofWork: work });
}
