import { Check } from 'lucide';
import { translatorFor } from '../../../messages/languages';
import { localeOf } from '../../../messages/locales';
import { type RatedGuess, review, type Review, type TurnReview } from '../../../motus/review';
import { modeOf, type Round } from '../../../motus/round';
import { spell } from '../../../motus/words';
import { icon } from '../../../ui/button';
import { type Child, el } from '../../../ui/dom';
import type { Edition } from '../edition';

/** Short enough to fit between two frames. */
const SLICE_MS = 6;

async function reviewInSlices(round: Round, answers: readonly string[]): Promise<Review> {
  const steps = review(round, answers);
  for (;;) {
    const end = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

function reviewRow(
  { language, list }: Edition,
  answer: string,
  { guess, best, left }: TurnReview,
): HTMLElement {
  const t = translatorFor(language);
  const rated = ({ word, average }: RatedGuess): Child[] => [
    el('strong', { translate: 'no' }, spell(list, word).toUpperCase()),
    average > 0 &&
      el('small', {}, ` (${average.toLocaleString(localeOf(language), { maximumFractionDigits: 1 })})`),
  ];
  return el(
    'tr',
    {},
    el('td', {}, ...(guess ? rated(guess) : ['—'])),
    guess?.word === answer
      ? el('td', { class: 'best' }, t('motus.review.found'))
      : el('td', {}, String(left)),
    best === guess
      ? el('td', { class: 'best' }, icon(Check), t('motus.wasBest'))
      : el('td', {}, ...rated(best)),
  );
}

/** The review's content, worked out without holding up the page. */
export async function reviewView(edition: Edition, round: Round): Promise<Child[]> {
  const t = translatorFor(edition.language);
  const { atStart, turns } = await reviewInSlices(round, edition.list.answers);
  const headings = (['guess', 'left', 'best'] as const).map((column) =>
    el('th', { scope: 'col' }, t(`motus.review.${column}`)),
  );
  const rows = turns.map((turn) => reviewRow(edition, round.answer, turn));
  return [
    el('h3', {}, t('motus.review')),
    el('p', {}, t('motus.possibleAtStart', { count: atStart, mode: modeOf(round) })),
    rows.length > 0 && el('table', {}, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows)),
    rows.length > 0 && el('p', { class: 'motus-small muted' }, t('motus.reviewNote')),
  ];
}
