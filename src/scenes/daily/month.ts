import { Check, Ellipsis, Flame, Medal, type IconNode } from 'lucide';
import { t } from '../../messages/translate';
import { dateOfDay, FIRST_DAY, WEEK, weekdayOf } from '../../rooms/daily/dates';
import { dayRecord, daysAfter, stateOf, type Day, type DayState } from '../../saves/daily';
import { icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { addressOf } from './address';
import { dateText } from './wording';

const LONGEST_MONTH = 31;
const MARKS: Record<Exclude<DayState, 'new'>, IconNode> = { won: Check, medal: Medal, playing: Ellipsis };

/** `2027-01`. */
export const monthOf = (date: string): string => date.slice(0, 7);

/** The day of the archive that is nearest to `date`. */
export function withinArchive(date: string, today: string): string {
  const notEarly = date < FIRST_DAY ? FIRST_DAY : date;
  return notEarly > today ? today : notEarly;
}

/** The last day of the month before, or the first of the next. */
export function dayBeyondMonth(date: string, step: -1 | 1): string {
  const first = `${monthOf(date)}-01`;
  return step < 0 ? daysAfter(first, -1) : `${monthOf(daysAfter(first, LONGEST_MONTH))}-01`;
}

function dayCell(day: Day, today: string): HTMLElement {
  const { date } = day;
  const number = el('span', {}, String(Number(date.slice(-2))));
  if (withinArchive(date, today) !== date)
    return el('span', { class: 'day closed', 'aria-hidden': 'true' }, number);
  const state = stateOf(day);
  const counts = dayRecord(day)?.wonOnTime ?? false;
  const name = dateText(date, { weekday: 'long', day: 'numeric', month: 'long' });
  return el(
    'a',
    {
      class: `day is-${state}`,
      href: addressOf(day),
      'data-date': date,
      'aria-label': t('daily.archive.day', { date: name, state, counts }),
      'aria-current': date === today && 'date',
    },
    number,
    state !== 'new' && el('span', { class: 'marks' }, icon(MARKS[state]), counts && icon(Flame)),
  );
}

/** The month of `date` as weeks from Monday, with a link for each day of the archive. */
export function monthView({ language, date }: Day, today: string): HTMLElement {
  const first = `${monthOf(date)}-01`;
  const days = Array.from({ length: LONGEST_MONTH }, (_, index) => daysAfter(first, index))
    .filter((day) => monthOf(day) === monthOf(date))
    .map((day) => dayCell({ language, date: day }, today));
  days[0].style.gridColumnStart = String(weekdayOf(first) + 1);
  const weekdays = Array.from({ length: WEEK }, (_, weekday) =>
    el(
      'span',
      { class: 'weekday muted', 'aria-hidden': 'true' },
      dateText(dateOfDay(weekday), { weekday: 'short' }),
    ),
  );
  return el('div', { class: 'month' }, ...weekdays, ...days);
}

export function marksKey(): HTMLElement {
  const marks = { ...MARKS, counts: Flame };
  const names = Object.keys(marks) as (keyof typeof marks)[];
  return el(
    'p',
    { class: 'marks-key muted', 'aria-hidden': 'true' },
    ...names.map((name) => el('span', {}, icon(marks[name]), t(`daily.archive.key.${name}`))),
  );
}
