import { Copy, Swords, WandSparkles } from 'lucide';
import { translatorFor } from '../../../messages/languages';
import { modeOf, outcomeOf } from '../../../motus/round';
import { type Language, spell } from '../../../motus/words';
import { ledgerOf, statisticsOf } from '../../../saves/motus';
import { dateOf, type SavedRound } from '../../../saves/motus-rounds';
import { nextRunLength } from '../../../saves/motus-run';
import { button } from '../../../ui/button';
import { type Child, el, setChildren } from '../../../ui/dom';
import { buildWord } from '../building';
import type { Edition } from '../edition';
import { challengeLink, copyLink, copyResult } from '../sharing';
import { dayName } from '../wording';
import { wordTiles } from './controls';
import { reviewView } from './review';
import { runView } from './run';
import { countsView, triesChart } from './statistics';

/** What can be done with the word itself, in a row beneath it. */
function wordActions(language: Language, saved: SavedRound): Child[] {
  const { round } = saved;
  const t = translatorFor(language);
  const challenge = (): void =>
    copyLink(t, challengeLink(language, modeOf(round), round.answer), t('motus.challengeCopied'));
  return [
    button({ label: t('motus.build'), icon: WandSparkles, onPress: () => buildWord(language, saved) }),
    button({ label: t('motus.copyChallenge'), icon: Swords, onPress: challenge }),
  ];
}

function mainActions(language: Language, saved: SavedRound, onNext: () => void): Child[] {
  const t = translatorFor(language);
  const length = saved.kind === 'run' && nextRunLength(language, dateOf(saved));
  const next = button({
    label: length ? t('motus.nextOfRun', { length }) : t('motus.next'),
    look: 'primary',
    onPress: onNext,
  });
  next.dataset.autofocus = '';
  // A run has one result, at its end.
  return [
    next,
    !length &&
      button({ label: t('motus.copyResult'), icon: Copy, onPress: () => copyResult(language, saved) }),
  ];
}

/** What a finished round shows in place of the letter panel. */
export class ResultView {
  readonly element: HTMLElement;
  readonly text: HTMLElement;
  /** The verdict and the word, for a screen reader. */
  readonly summary: string;
  isReviewing = true;

  /** `isReopened` is for a round that was over before its screen opened. */
  constructor(edition: Edition, saved: SavedRound, isReopened: boolean, onNext: () => void) {
    const { list, language } = edition;
    const t = translatorFor(language);
    const { round, isPractice } = saved;
    const outcome = outcomeOf(round)!;
    const isWon = outcome === 'won';
    const verdict = t(`motus.${outcome}`, { tries: round.turns.length });
    const word = spell(list, round.answer);
    const statistics = statisticsOf(ledgerOf(language, modeOf(round)));
    const review = el('section', { class: 'motus-review' });
    const note = isPractice
      ? t('motus.practice')
      : isReopened && t('motus.playedOn', { date: dayName(language, new Date(saved.savedAt)) });

    this.summary = `${verdict} ${word}. ${note || ''}`.trim();
    this.text = el(
      'div',
      { class: 'motus-result-text scrolls', tabindex: 0, role: 'group', 'aria-label': verdict },
      el('h2', {}, verdict),
      wordTiles(word, isWon ? 'g'.repeat(word.length) : '', word),
      note && el('p', { class: 'motus-note motus-small muted' }, note),
      saved.kind === 'run' && runView(language, dateOf(saved)),
      el('div', { class: 'motus-word-actions' }, ...wordActions(language, saved)),
      countsView(t, statistics),
      review,
      triesChart(t, statistics, isWon && !isPractice ? round.turns.length : undefined),
    );
    this.element = el(
      'div',
      { class: `panel motus-result ${outcome}` },
      this.text,
      el('div', { class: 'motus-actions' }, ...mainActions(language, saved, onNext)),
    );
    void reviewView(edition, round).then((content) => {
      setChildren(review, ...content);
      this.isReviewing = false;
    });
  }
}
