import { Copy, Swords } from 'lucide';
import { challengeCode } from '../../../motus/challenge';
import { outcomeOf } from '../../../motus/round';
import { resultText } from '../../../motus/share';
import { spell, WORD_LENGTH } from '../../../motus/words';
import { linkTo } from '../../../platform/address';
import { copyText } from '../../../platform/share';
import { statisticsOf } from '../../../saves/motus';
import type { SavedRound } from '../../../saves/motus-rounds';
import { button } from '../../../ui/button';
import { el, setChildren } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import { ask } from '../../dialogs/dialog';
import type { Edition } from '../edition';
import type { Texts } from '../texts';
import { wordTiles } from './controls';
import { reviewView } from './review';
import { countsView, triesChart } from './statistics';

async function copy(texts: Texts, text: string, confirmation: string): Promise<void> {
  if (await copyText(text)) return toast(confirmation);
  const field = el(
    'textarea',
    { readonly: true, rows: text.split('\n').length + 1, 'aria-label': texts.copyByHand },
    text,
  );
  ask({ heading: texts.copyByHand, body: [field], answers: [{ label: texts.close }] });
  field.select();
}

function actions(
  { language, texts }: Edition,
  { kind, key, round }: SavedRound,
  onNext: () => void,
): HTMLElement {
  const title = `Motus · ${texts.name}${kind === 'daily' ? ` · ${key}` : ''} ·`;
  const link = linkTo(`#/motus/${language}/challenge/${challengeCode(language, round.answer)}`);
  const next = button({ label: texts.next, look: 'primary', onPress: onNext });
  next.dataset.autofocus = '';
  return el(
    'div',
    { class: 'motus-actions' },
    next,
    button({
      label: texts.copyResult,
      icon: Copy,
      onPress: () => void copy(texts, resultText(title, round), texts.resultCopied),
    }),
    button({
      label: texts.copyChallenge,
      icon: Swords,
      onPress: () => void copy(texts, link, texts.challengeCopied),
    }),
  );
}

/** What a finished round shows in place of the letter panel. */
export class ResultView {
  readonly element: HTMLElement;
  readonly text: HTMLElement;
  /** The verdict and the word, for a screen reader. */
  readonly summary: string;
  isReviewing = true;

  constructor(edition: Edition, saved: SavedRound, onNext: () => void) {
    const { texts, list, language } = edition;
    const { round } = saved;
    const outcome = outcomeOf(round)!;
    const isWon = outcome === 'won';
    const verdict = isWon ? texts.won(round.turns.length) : texts[outcome];
    const word = spell(list, round.answer);
    const statistics = statisticsOf(language);
    const review = el('section', { class: 'motus-review' });

    this.summary = `${verdict} ${word}.`;
    this.text = el(
      'div',
      { class: 'motus-result-text scrolls', tabindex: 0, role: 'group', 'aria-label': verdict },
      el('h2', {}, verdict),
      wordTiles(word, isWon ? 'g'.repeat(WORD_LENGTH) : '', word),
      countsView(texts, statistics),
      review,
      triesChart(texts, statistics, isWon ? round.turns.length : undefined),
    );
    this.element = el(
      'div',
      { class: `panel motus-result ${outcome}` },
      this.text,
      actions(edition, saved, onNext),
    );
    void reviewView(edition, round).then((content) => {
      setChildren(review, ...content);
      this.isReviewing = false;
    });
  }
}
