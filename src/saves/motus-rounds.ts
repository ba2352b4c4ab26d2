import * as v from 'valibot';
import { outcomeOf, type Round, TRIES, TURN_MS } from '../motus/round';
import { mergeResults } from '../motus/statistics';
import { type Language, WORD_LENGTH } from '../motus/words';
import { readRecord, type RecordKind, updateRecord } from '../platform/records';
import { changeProgress, resultsOf, WordSchema } from './motus';

/** Finished rounds are kept for a while, so that a day's word or a challenge shows its result when reopened. */
const FINISHED_KEPT = 8;

export interface SavedRound {
  kind: 'free' | 'daily' | 'challenge';
  /** Tells it from others of its kind: a random number, the date, or the link's code. */
  key: string;
  savedAt: number;
  round: Round;
}

const Letters = v.pipe(v.string(), v.regex(/^[a-z]{0,5}$/));
const TurnSchema = v.union([
  v.object({ word: WordSchema }),
  v.object({ forfeit: v.picklist(['dictionary', 'clock']) }),
]);

const SavedRoundSchema = v.object({
  kind: v.picklist(['free', 'daily', 'challenge']),
  key: v.string(),
  savedAt: v.number(),
  round: v.object({
    answer: WordSchema,
    dictionaryOnly: v.boolean(),
    timeLimit: v.boolean(),
    turns: v.pipe(v.array(TurnSchema), v.maxLength(TRIES)),
    entry: v.object({
      cells: v.pipe(v.string(), v.regex(/^[a-z.]{6}$/)),
      reached: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(WORD_LENGTH)),
      run: Letters,
      kept: Letters,
    }),
    elapsedMs: v.pipe(v.number(), v.minValue(0), v.maxValue(TURN_MS)),
    surrendered: v.boolean(),
  }),
});

function idOf({ kind, key }: SavedRound): string {
  return `${kind}/${key}`;
}

/** Positive if `first` has been played further than `second`. */
export function compareProgress(first: Round, second: Round): number {
  const ended = Number(outcomeOf(first) !== null) - Number(outcomeOf(second) !== null);
  return ended || first.turns.length - second.turns.length;
}

function furthest(here: SavedRound, incoming: SavedRound): SavedRound {
  const lead =
    compareProgress(incoming.round, here.round) ||
    incoming.round.elapsedMs - here.round.elapsedMs ||
    incoming.savedAt - here.savedAt;
  return lead > 0 ? incoming : here;
}

/** The latest first. Every unfinished round is kept, so a challenge never displaces the round in hand. */
function mergeRounds(here: SavedRound[], incoming: SavedRound[]): SavedRound[] {
  const byId = new Map<string, SavedRound>();
  for (const saved of [...here, ...incoming]) {
    byId.set(idOf(saved), furthest(byId.get(idOf(saved)) ?? saved, saved));
  }
  const finished = { free: 0, daily: 0, challenge: 0 };
  return [...byId.values()]
    .sort((first, second) => second.savedAt - first.savedAt)
    .filter(({ kind, round }) => !outcomeOf(round) || finished[kind]++ < FINISHED_KEPT);
}

/** One record a language, apart from the statistics because it is written at every key. */
export const MOTUS_ROUNDS: RecordKind<SavedRound[]> = {
  name: 'motus-rounds',
  version: 1,
  schema: v.array(SavedRoundSchema),
  merge: mergeRounds,
};

export function findRound(language: Language, kind: SavedRound['kind'], key: string): SavedRound | undefined {
  return readRecord(MOTUS_ROUNDS, language)?.find((saved) => saved.kind === kind && saved.key === key);
}

/** The round to resume. An old backup may bring back one that has since been finished: its result says so. */
export function roundInProgress(language: Language): SavedRound | undefined {
  const counted = new Set(resultsOf(language).map((result) => result.id));
  return readRecord(MOTUS_ROUNDS, language)?.find(
    (saved) => !outcomeOf(saved.round) && !counted.has(idOf(saved)),
  );
}

/** Later than everything stored, even if the computer's clock has been put back. */
function nextMoment(latest = 0): number {
  return Math.max(Date.now(), latest + 1);
}

/** Stores the round, and counts it in the statistics if it is over. */
export function saveRound(language: Language, saved: SavedRound): void {
  const outcome = outcomeOf(saved.round);
  if (outcome) {
    changeProgress(language, ({ results }) => {
      const at = nextMoment(results.at(-1)?.at);
      return {
        results: mergeResults(results, [{ id: idOf(saved), at, outcome, tries: saved.round.turns.length }]),
      };
    });
  }
  updateRecord(MOTUS_ROUNDS, language, (stored) =>
    mergeRounds(stored ?? [], [{ ...saved, savedAt: nextMoment(stored?.[0]?.savedAt) }]),
  );
}
