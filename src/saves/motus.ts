import * as v from 'valibot';
import { type Deck, mergeDecks } from '../motus/deck';
import { TRIES } from '../motus/round';
import { mergeResults, type Result, type Statistics, summarise } from '../motus/statistics';
import { type Language, LANGUAGES, PLAIN_WORD } from '../motus/words';
import { readRecord, RECORD_PREFIX, type RecordKind, updateRecord } from '../platform/records';
import { readText } from '../platform/storage';

export const WordSchema = v.pipe(v.string(), v.regex(PLAIN_WORD));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const OptionsSchema = v.object({
  dictionaryOnly: v.optional(v.boolean(), false),
  timeLimit: v.optional(v.boolean(), false),
  language: v.optional(v.picklist(LANGUAGES)),
  changedAt: v.optional(v.number(), 0),
});
export type MotusOptions = v.InferOutput<typeof OptionsSchema>;

export const MOTUS_PREFERENCES: RecordKind<MotusOptions> = {
  name: 'motus-options',
  version: 1,
  schema: OptionsSchema,
  merge: (here, incoming) => (incoming.changedAt > here.changedAt ? incoming : here),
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

/** One record a language. */
export const MOTUS_PROGRESS: RecordKind<Progress> = {
  name: 'motus',
  version: 1,
  schema: v.object({
    deck: v.object({ seed: Count, lap: Count, used: v.array(WordSchema) }),
    results: v.array(ResultSchema),
  }),
  merge: (here, incoming) => ({
    deck: mergeDecks(here.deck, incoming.deck),
    results: mergeResults(here.results, incoming.results),
  }),
};

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function changeProgress(language: Language, change: (progress: Progress) => Partial<Progress>): void {
  updateRecord(MOTUS_PROGRESS, language, (stored) => {
    const progress = stored ?? { deck: { seed: randomSeed(), lap: 0, used: [] }, results: [] };
    return { ...progress, ...change(progress) };
  });
}

export function resultsOf(language: Language): Result[] {
  return readRecord(MOTUS_PROGRESS, language)?.results ?? [];
}

export function statisticsOf(language: Language): Statistics {
  return summarise(resultsOf(language));
}

/** Draws a new seed too. Returns false if the statistics could only be kept in memory. */
export function saveStatistics(language: Language): boolean {
  changeProgress(language, ({ deck }) => ({ deck: { ...deck, seed: randomSeed() } }));
  const key = `${RECORD_PREFIX}${MOTUS_PROGRESS.name}/${language}`;
  try {
    return localStorage.getItem(key) === readText(key);
  } catch {
    return false;
  }
}

export function resetStatistics(language: Language): void {
  changeProgress(language, ({ deck }) => ({ deck: { ...deck, seed: randomSeed() }, results: [] }));
}
