// What the front page needs of Motus, with none of its screens or word lists.
import { firstKnown } from '../messages/locales';
import { pageLanguage } from '../messages/translate';
import { type Outcome, outcomeOf } from '../motus/turns';
import { LANGUAGES, type Language } from '../motus/words';
import { daysAfter, todaysDate } from './daily';
import { type Ledger, motusOptions } from './motus';
import { findResult, findRound } from './motus-rounds';

/** The player's own date, as `2027-01-31`, or the one that lies some days from it. */
export function today(daysLater = 0): string {
  return daysAfter(todaysDate(), daysLater);
}

/** The language last chosen, or else the page's. */
export function motusLanguage(): Language {
  return motusOptions().language ?? firstKnown([pageLanguage()], LANGUAGES);
}

/** How today's word stands. It is done unless this is `new` or `playing`. */
export function dailyStanding(ledger: Ledger = motusLanguage()): Outcome | 'new' | 'playing' {
  const saved = findRound(ledger, 'daily', today());
  const outcome =
    findResult(ledger, { kind: 'daily', key: today() })?.outcome ?? (saved && outcomeOf(saved.round));
  return outcome ?? (saved ? 'playing' : 'new');
}
