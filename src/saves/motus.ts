import * as v from 'valibot';
import { type Deck, mergeDecks } from '../motus/deck';
import { LAYOUTS } from '../motus/panel';
import { mergeResults, type Result, type Statistics, summarise } from '../motus/statistics';
import { TRIES } from '../motus/turns';
import { type Language, LANGUAGES, LENGTHS, type Mode, PLAIN_WORD } from '../motus/words';
import { keyOf, readRecord, updateRecord, type RecordKind } from '../platform/records';
import { isStored } from '../platform/storage';
import { Count, laterBy } from './fields';

export const WordSchema = v.pipe(v.string(), v.regex(PLAIN_WORD));

/** Each game has its own statistics and rounds in each language. */
export type Ledger = Language | `${Language}-tv`;

export function ledgerOf(language: Language, mode: Mode): Ledger {
  return mode === 'television' ? `${language}-tv` : language;
}

const OptionsSchema = v.object({
  dictionaryOnly: v.optional(v.boolean(), false),
  timeLimit: v.optional(v.boolean(), false),
  refusesUnknown: v.optional(v.boolean()),
  hard: v.optional(v.boolean()),
  fillsGaps: v.optional(v.boolean()),
  /** Of the television game's words: any, if none is chosen. */
  length: v.optional(v.picklist(LENGTHS)),
  layout: v.optional(v.picklist(LAYOUTS)),
  language: v.optional(v.picklist(LANGUAGES)),
  changedAt: v.optional(v.number(), 0),
});
export type MotusOptions = v.InferOutput<typeof OptionsSchema>;

export const MOTUS_PREFERENCES: RecordKind<MotusOptions> = {
  name: 'motus-options',
  version: 1,
  schema: OptionsSchema,
  merge: laterBy('changedAt'),
};

export function motusOptions(): MotusOptions {
  return readRecord(MOTUS_PREFERENCES) ?? v.parse(OptionsSchema, {});
}

export function changeMotusOptions(change: Partial<MotusOptions>): void {
  updateRecord(MOTUS_PREFERENCES, '', () => ({ ...motusOptions(), ...change, changedAt: Date.now() }));
}

interface Progress {
  deck: Deck;
  results: Result[];
  /** The words of the challenge links made here, which win their maker nothing. */
  sent?: string[];
}

const ResultSchema = v.pipe(
  v.object({
    id: v.string(),
    at: v.number(),
    outcome: v.picklist(['won', 'lost', 'surrendered']),
    tries: v.pipe(Count, v.maxValue(TRIES)),
  }),
  v.check(({ outcome, tries }) => outcome !== 'won' || tries > 0),
);

/** One record a ledger. */
export const MOTUS_PROGRESS: RecordKind<Progress> = {
  name: 'motus',
  version: 1,
  schema: v.object({
    deck: v.object({ seed: Count, lap: Count, used: v.array(WordSchema) }),
    results: v.array(ResultSchema),
    sent: v.optional(v.array(WordSchema)),
  }),
  merge: (here, incoming) => ({
    deck: mergeDecks(here.deck, incoming.deck),
    results: mergeResults(here.results, incoming.results),
    sent:
      here.sent || incoming.sent ? [...new Set([here.sent ?? [], incoming.sent ?? []].flat())] : undefined,
  }),
};

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function changeProgress(ledger: Ledger, change: (progress: Progress) => Partial<Progress>): void {
  updateRecord(MOTUS_PROGRESS, ledger, (stored) => {
    const progress = stored ?? { deck: { seed: randomSeed(), lap: 0, used: [] }, results: [] };
    return { ...progress, ...change(progress) };
  });
}

export function resultsOf(ledger: Ledger): Result[] {
  return readRecord(MOTUS_PROGRESS, ledger)?.results ?? [];
}

export function statisticsOf(ledger: Ledger): Statistics {
  return summarise(resultsOf(ledger));
}

/** Draws a new seed too. Returns false if the statistics are only in memory so far. */
export function saveStatistics(ledger: Ledger): boolean {
  changeProgress(ledger, ({ deck }) => ({ deck: { ...deck, seed: randomSeed() } }));
  return areStatisticsStored(ledger);
}

export function areStatisticsStored(ledger: Ledger): boolean {
  return isStored(keyOf(MOTUS_PROGRESS, ledger));
}

export function resetStatistics(ledger: Ledger): void {
  changeProgress(ledger, ({ deck }) => ({ deck: { ...deck, seed: randomSeed() }, results: [] }));
}

export function noteChallengeSent(language: Language, word: string): void {
  changeProgress(language, ({ sent = [] }) => ({ sent: [...new Set([...sent, word])] }));
}

export function wasChallengeSent(language: Language, word: string): boolean {
  return readRecord(MOTUS_PROGRESS, language)?.sent?.includes(word) ?? false;
}
