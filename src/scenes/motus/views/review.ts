import { Check } from 'lucide';
import { type RatedGuess, review, type Review, type TurnReview } from '../../../motus/review';
import type { Round } from '../../../motus/round';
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

function reviewRow({ texts, list }: Edition, { guess, best, left }: TurnReview): HTMLElement {
  const rated = ({ word, average }: RatedGuess): Child[] => [
    el('strong', {}, spell(list, word).toUpperCase()),
    average > 0 &&
      el('small', {}, ` (${average.toLocaleString(texts.locale, { maximumFractionDigits: 1 })})`),
  ];
  return el(
    'tr',
    {},
    el('td', {}, ...(guess ? rated(guess) : ['—'])),
    el('td', {}, String(left)),
    best === guess ? el('td', { class: 'best' }, icon(Check), texts.wasBest) : el('td', {}, ...rated(best)),
  );
}

/** The review's content, worked out without holding up the page. */
export async function reviewView(edition: Edition, round: Round): Promise<Child[]> {
  const { texts, list } = edition;
  const { atStart, turns } = await reviewInSlices(round, list.answers);
  const headings = texts.reviewColumns.map((heading) => el('th', { scope: 'col' }, heading));
  const rows = turns.map((turn) => reviewRow(edition, turn));
  return [
    el('h3', {}, texts.review),
    el('p', {}, texts.possibleAtStart(atStart)),
    rows.length > 0 && el('table', {}, el('thead', {}, el('tr', {}, ...headings)), el('tbody', {}, ...rows)),
    rows.length > 0 && el('p', { class: 'motus-small muted' }, texts.reviewNote),
  ];
}
