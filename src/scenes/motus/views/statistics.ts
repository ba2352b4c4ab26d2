import type { Statistics } from '../../../motus/statistics';
import { el } from '../../../ui/dom';
import type { Texts } from '../texts';

const COUNTS = ['won', 'lost', 'surrendered', 'streak', 'bestStreak'] as const;

export function countsView(texts: Texts, statistics: Statistics): HTMLElement {
  const counts = COUNTS.map((count) =>
    el('div', {}, el('dt', {}, texts.counts[count]), el('dd', {}, String(statistics[count]))),
  );
  return el('dl', { class: 'motus-counts' }, ...counts);
}

/** `latest` picks out the bar of the round just won. */
export function triesChart(texts: Texts, { winsByTries }: Statistics, latest?: number): HTMLElement {
  const most = Math.max(1, ...winsByTries);
  const bars = winsByTries.map((wins, index) =>
    el(
      'li',
      { class: index + 1 === latest ? 'latest' : wins === 0 && 'none' },
      el('span', { 'aria-hidden': 'true' }, String(index + 1)),
      el('span', { class: 'visually-hidden' }, `${texts.inTries(index + 1)}: `),
      el('span', { class: 'bar', style: `--share: ${wins / most}` }, String(wins)),
    ),
  );
  return el('div', { class: 'motus-chart' }, el('h3', {}, texts.triesChart), el('ul', {}, ...bars));
}
