import * as v from 'valibot';
import { type Round, TURN_MS } from '../motus/round';
import { mergeResults, type Result } from '../motus/statistics';
import { outcomeOf, TRIES } from '../motus/turns';
import { readRecord, type RecordKind, updateRecord } from '../platform/records';
import { Count } from './fields';
import { changeProgress, type Ledger, resultsOf, WordSchema } from './motus';

/** Finished rounds are kept for a while, so that a day's word or a challenge shows its result when reopened. */
const FINISHED_KEPT = { free: 8, daily: 8, challenge: 8, run: 20 };

export interface SavedRound {
  kind: keyof typeof FINISHED_KEPT;
  /** Tells it from others of its kind: a random number, the date, the link's code, or a run's `DATE/LENGTH`. */
  key: string;
  savedAt: number;
  round: Round;
  /** Its word was known beforehand, so it is not counted. */
  isPractice?: boolean;
  /** The player left it for the options, so it waits there instead of opening by itself. */
  isSetAside?: boolean;
}

const Flag = v.optional(v.boolean());
const TurnSchema = v.union([
  v.object({ word: WordSchema }),
  v.object({ forfeit: v.picklist(['dictionary', 'clock']) }),
]);

const RoundSchema = v.pipe(
  v.object({
    answer: WordSchema,
    dictionaryOnly: v.boolean(),
    timeLimit: v.boolean(),
    refusesUnknown: Flag,
    hard: Flag,
    television: Flag,
    turns: v.pipe(v.array(TurnSchema), v.maxLength(TRIES)),
    entry: v.object({
      cells: v.pipe(v.string(), v.regex(/^[a-z.]+$/)),
      reached: Count,
      // Unused, but a tab of the first release takes a round without them for damaged.
      run: v.optional(v.string(), ''),
      kept: v.optional(v.string(), ''),
    }),
    elapsedMs: v.pipe(v.number(), v.minValue(0), v.maxValue(TURN_MS)),
    surrendered: v.boolean(),
    overrun: v.optional(Count),
  }),
  v.check(
    ({ answer: { length }, entry, turns }) =>
      entry.cells.length === length &&
      entry.reached <= length &&
      turns.every((turn) => !('word' in turn) || turn.word.length === length),
  ),
);

const SavedRoundSchema = v.object({
  kind: v.picklist(['free', 'daily', 'challenge', 'run']),
  key: v.string(),
  savedAt: v.number(),
  round: RoundSchema,
  isPractice: Flag,
  isSetAside: Flag,
});

/** Names a round. */
export type Slot = Pick<SavedRound, 'kind' | 'key'>;

/** Of a word of the day, or of a run. */
export function dateOf({ key }: Slot): string {
  return key.split('/')[0];
}

function idOf({ kind, key }: Slot): string {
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
  const finished = { free: 0, daily: 0, challenge: 0, run: 0 };
  return [...byId.values()]
    .sort((first, second) => second.savedAt - first.savedAt)
    .filter(({ kind, round }) => !outcomeOf(round) || finished[kind]++ < FINISHED_KEPT[kind]);
}

/** One record a ledger, apart from the statistics because it is written at every key. */
export const MOTUS_ROUNDS: RecordKind<SavedRound[]> = {
  name: 'motus-rounds',
  version: 1,
  schema: v.array(SavedRoundSchema),
  merge: mergeRounds,
};

/** The latest first. */
export function roundsOf(ledger: Ledger): SavedRound[] {
  return readRecord(MOTUS_ROUNDS, ledger) ?? [];
}

export function findRound(ledger: Ledger, kind: SavedRound['kind'], key: string): SavedRound | undefined {
  return roundsOf(ledger).find((saved) => saved.kind === kind && saved.key === key);
}

/** A result outlasts its round. */
export function findResult(ledger: Ledger, slot: Slot): Result | undefined {
  return resultsOf(ledger).find((result) => result.id === idOf(slot));
}

/** An old backup may bring back a round that has since been finished: its result says so. */
export function roundsInProgress(ledger: Ledger): SavedRound[] {
  const counted = new Set(resultsOf(ledger).map((result) => result.id));
  return roundsOf(ledger).filter(
    (saved) => !outcomeOf(saved.round) && (saved.isPractice || !counted.has(idOf(saved))),
  );
}

export function roundInProgress(ledger: Ledger): SavedRound | undefined {
  return roundsInProgress(ledger)[0];
}

export function setRoundsAside(ledger: Ledger): void {
  if (roundsInProgress(ledger).every((saved) => saved.isSetAside)) return;
  updateRecord(MOTUS_ROUNDS, ledger, (stored) =>
    (stored ?? []).map((saved) => ({ ...saved, isSetAside: true })),
  );
}

/** Later than everything stored, even if the computer's clock has been put back. */
function nextMoment(latest = 0): number {
  return Math.max(Date.now(), latest + 1);
}

/** Stores the round as the one in hand, and counts it in the statistics if it is over. */
export function saveRound(ledger: Ledger, saved: SavedRound): void {
  const outcome = outcomeOf(saved.round);
  if (outcome && !saved.isPractice) {
    changeProgress(ledger, ({ results }) => {
      const at = nextMoment(results.at(-1)?.at);
      return {
        results: mergeResults(results, [{ id: idOf(saved), at, outcome, tries: saved.round.turns.length }]),
      };
    });
  }
  const round = v.parse(RoundSchema, saved.round);
  updateRecord(MOTUS_ROUNDS, ledger, (stored) =>
    mergeRounds(stored ?? [], [
      { ...saved, round, isSetAside: undefined, savedAt: nextMoment(stored?.[0]?.savedAt) },
    ]),
  );
}
