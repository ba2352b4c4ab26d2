import './daily.css';
import { ChevronLeft, ChevronRight } from 'lucide';
import { t, type MessageId } from '../../messages/translate';
import { leaveTo, previousAddress, rewriteAddress } from '../../platform/address';
import type { InputContext } from '../../platform/input/context';
import { BUTTONS } from '../../platform/input/contexts/common';
import { watchRecords } from '../../platform/records';
import { playSound } from '../../platform/sound';
import { WEEK } from '../../rooms/daily/dates';
import {
  chooseDailyLanguage,
  DAILY_ROOMS,
  dailyTotals,
  daysAfter,
  ROOM_LANGUAGES,
  streakOn,
  todaysDate,
  type Day,
} from '../../saves/daily';
import { button } from '../../ui/button';
import { choiceRow } from '../../ui/choice-row';
import { el, setChildren, setText } from '../../ui/dom';
import { titleBar } from '../../ui/title-bar';
import { tell } from '../dialogs/dialog';
import { Screen } from '../screen';
import { ARCHIVE, type AddressFault } from './address';
import { dayBeyondMonth, marksKey, monthOf, monthView, withinArchive } from './month';
import { dateText } from './wording';

const KEYS = {
  ...BUTTONS,
  earlier: { keys: ['PageUp'], pad: 'LB' },
  later: { keys: ['PageDown'], pad: 'RB' },
} as const satisfies InputContext;
const DAY_STEPS: Record<string, number | undefined> = { left: -1, right: 1 };

/** The rooms of past days, as a calendar, with the streak. */
export class ArchiveScreen extends Screen {
  private readonly totals = el('dl', { class: 'daily-totals' });
  private readonly monthName = el('h2', { 'aria-live': 'polite' });
  private readonly month = el('div');
  private readonly earlier = this.turner('earlier');
  private readonly later = this.turner('later');

  /** It opens on `day`, under a message if an address was `refused`. */
  constructor(
    private day: Day,
    private readonly refused?: AddressFault,
  ) {
    super('archive');
    this.title = t('daily.archive.title');
  }

  override get context(): InputContext {
    return KEYS;
  }

  create(): void {
    const languages = choiceRow({
      label: t('daily.archive.languages'),
      choices: ROOM_LANGUAGES.map((language) => [
        language,
        t('daily.language', { language }),
        { lang: language },
      ]),
      chosen: this.day.language,
      onChoose: (language) => {
        chooseDailyLanguage(language);
        this.show({ language });
      },
    });
    const turners = el('div', { class: 'month-bar' }, this.earlier, this.monthName, this.later);
    this.root.append(
      titleBar(this.title, t('daily.archive.back'), () => this.goBack()),
      el(
        'div',
        { class: 'archive-body scrolls' },
        el('div', { class: 'archive-side' }, this.totals, languages),
        el('section', { class: 'panel calendar' }, turners, this.month, marksKey()),
        el('p', { class: 'archive-note muted' }, t('daily.archive.note')),
      ),
    );
    this.show({});
    this.whenClosed(watchRecords(DAILY_ROOMS, () => this.refresh()));
    document.addEventListener('visibilitychange', () => this.refresh(), { signal: this.closed });
  }

  override onOpened(): void {
    if (!this.refused) return;
    const { fault, text } = this.refused;
    rewriteAddress(ARCHIVE);
    tell(t('daily.refused'), t(`daily.refused.${fault}`, { text, example: todaysDate() }));
  }

  /** Left and right run on from week to week, and from month to month. */
  override onAction(action: string): void {
    const step = DAY_STEPS[action];
    const { focusedDate } = this;
    if (action === 'earlier' || action === 'later') this.goTo(this.beyond(action));
    else if (focusedDate && step) this.goTo(daysAfter(focusedDate, step));
    else if (focusedDate && action === 'down') this.goTo(daysAfter(focusedDate, WEEK));
    else super.onAction(action);
  }

  override goBack(): void {
    leaveTo(previousAddress());
  }

  private get focusedDate(): string | undefined {
    return this.month.querySelector<HTMLElement>(':focus')?.dataset.date;
  }

  private beyond(way: 'earlier' | 'later'): string {
    return dayBeyondMonth(this.day.date, way === 'earlier' ? -1 : 1);
  }

  private turner(way: 'earlier' | 'later'): HTMLButtonElement {
    const icon = way === 'earlier' ? ChevronLeft : ChevronRight;
    const onPress = (): void => {
      this.show({ date: this.beyond(way) });
      if (this[way].disabled) this.focusDay();
    };
    return button({ label: t(`daily.archive.${way}`), icon, look: 'icon', binding: KEYS[way], onPress });
  }

  private goTo(date: string): void {
    playSound('menu');
    this.show({ date });
    this.focusDay();
  }

  private focusDay(): void {
    this.month.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }

  private refresh(): void {
    const { focusedDate } = this;
    this.show({ date: focusedDate ?? this.day.date });
    if (focusedDate) this.focusDay();
  }

  private show(change: Partial<Day>): void {
    const today = todaysDate();
    const date = withinArchive(change.date ?? this.day.date, today);
    this.day = { ...this.day, ...change, date };
    setText(this.monthName, dateText(date, { month: 'long', year: 'numeric' }));
    setChildren(this.month, monthView(this.day, today));
    this.month.querySelector(`[data-date="${date}"]`)!.toggleAttribute('data-autofocus');
    for (const way of ['earlier', 'later'] as const)
      this[way].disabled = monthOf(withinArchive(this.beyond(way), today)) === monthOf(date);

    const { solved, medals, longestStreak } = dailyTotals();
    const total = (name: MessageId, value: number): HTMLElement =>
      el('div', {}, el('dt', { class: 'muted' }, t(name)), el('dd', {}, String(value)));
    setChildren(
      this.totals,
      total('daily.archive.streak', streakOn(today)),
      total('daily.archive.longest', longestStreak),
      total('daily.archive.solved', solved),
      total('daily.archive.medals', medals),
    );
  }
}
