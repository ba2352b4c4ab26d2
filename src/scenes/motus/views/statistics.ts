import type { Translate } from '../../../messages/translate';
import type { Statistics } from '../../../motus/statistics';
import { el } from '../../../ui/dom';

const COUNTS = ['won', 'lost', 'surrendered', 'streak', 'bestStreak'] as const;

export function countsView(t: Translate, statistics: Statistics): HTMLElement {
  const counts = COUNTS.map((count) =>
    el('div', {}, el('dt', {}, t(`motus.count.${count}`)), el('dd', {}, String(statistics[count]))),
  );
  return el('dl', { class: 'motus-counts' }, ...counts);
}

/** `latest` picks out the bar of the round just won. */
export function triesChart(t: Translate, { winsByTries }: Statistics, latest?: number): HTMLElement {
  const most = Math.max(1, ...winsByTries);
  const bars = winsByTries.map((wins, index) =>
    el(
      'li',
      { class: index + 1 === latest ? 'latest' : wins === 0 && 'none' },
      el('span', { 'aria-hidden': 'true' }, String(index + 1)),
      el('span', { class: 'visually-hidden' }, `${t('motus.inTries', { tries: index + 1 })}: `),
      el('span', { class: 'bar', style: `--share: ${wins / most}` }, String(wins)),
    ),
  );
  return el('div', { class: 'motus-chart' }, el('h3', {}, t('motus.triesChart')), el('ul', {}, ...bars));
}
