import { isLanguage } from '../../motus/words';
import { isDate } from '../../rooms/daily/dates';
import { mazeIdOf, type Day } from '../../saves/daily';

export const TODAY = '#/daily';
export const ARCHIVE = '#/daily/archive';
const LONGEST_QUOTE = 40;

export const addressOf = (day: Day): string => `#/${mazeIdOf(day)}`;

export interface AddressFault {
  fault: 'language' | 'date';
  text: string;
}

/** Reads `#/daily`, `#/daily/fr` or `#/daily/fr/2027-01-31`. What it leaves out is taken from `usual`. */
export function readAddress(address: string, usual: Day): Day | AddressFault {
  const [first = usual.language, ...rest] = address.slice(TODAY.length).split('/').filter(Boolean);
  const language = first.toLowerCase();
  const date = rest.join('/') || usual.date;
  if (!isLanguage(language)) return { fault: 'language', text: first.slice(0, LONGEST_QUOTE) };
  return isDate(date) ? { language, date } : { fault: 'date', text: date.slice(0, LONGEST_QUOTE) };
}
