import * as v from 'valibot';
import { challengeCode } from '../../motus/challenge';
import { dailyWord } from '../../motus/daily';
import { draw, markUsed } from '../../motus/deck';
import { newRound } from '../../motus/round';
import { type Language, MODES, type WordList } from '../../motus/words';
import { changeProgress, motusOptions, randomSeed, WordSchema } from '../../saves/motus';
import { findRound, type SavedRound, saveRound } from '../../saves/motus-rounds';
import { TEXTS, type Texts } from './texts';

const DOWNLOAD_LIMIT_MS = 30_000;

const WordListSchema = v.object({
  answers: v.pipe(v.array(WordSchema), v.nonEmpty()),
  accepted: v.array(v.string()),
  spellings: v.optional(v.record(v.string(), v.string()), {}),
  accented: v.optional(v.array(v.string())),
  calendars: v.optional(v.record(v.picklist(MODES), v.string())),
});

/** The player's own date, as `2027-01-31`. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** A language with its words downloaded, ready to deal rounds. */
export class Edition {
  readonly texts: Texts;
  readonly dictionary: ReadonlySet<string>;

  constructor(
    readonly language: Language,
    readonly list: WordList,
  ) {
    this.texts = TEXTS[language];
    this.dictionary = new Set([...list.accepted, ...list.answers]);
  }

  freeRound(): SavedRound {
    let answer = '';
    changeProgress(this.language, (progress) => {
      const [deck, word] = draw(progress.deck, this.list.answers, this.wordOf(today()));
      answer = word;
      return { deck };
    });
    return this.begin('free', `${randomSeed().toString(36)}${randomSeed().toString(36)}`, answer);
  }

  /** Today's round as it was left, or else a new one. */
  dailyRound(): SavedRound {
    const date = today();
    return findRound(this.language, 'daily', date) ?? this.begin('daily', date, this.wordOf(date));
  }

  challengeRound(word: string): SavedRound {
    return this.begin('challenge', challengeCode(this.language, word), word);
  }

  private wordOf(date: string): string {
    return dailyWord(this.list.answers, this.language, date, this.list.calendars?.classic);
  }

  private begin(kind: SavedRound['kind'], key: string, answer: string): SavedRound {
    changeProgress(this.language, ({ deck }) => ({ deck: markUsed(deck, answer) }));
    const saved = { kind, key, savedAt: 0, round: newRound(answer, motusOptions()) };
    saveRound(this.language, saved);
    return saved;
  }
}

export async function downloadEdition(language: Language): Promise<Edition> {
  const response = await fetch(`words/${language}.json`, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  return new Edition(language, v.parse(WordListSchema, await response.json()));
}
