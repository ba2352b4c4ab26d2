import { translatorFor } from '../../../messages/languages';
import { outcomeOf } from '../../../motus/turns';
import { type Language, LENGTHS } from '../../../motus/words';
import { nextRunLength, runRounds } from '../../../saves/motus-run';
import { el } from '../../../ui/dom';

/** The run's five words as a staircase, with its score once it is over. */
export function runView(language: Language, date: string): HTMLElement {
  const t = translatorFor(language);
  const rounds = runRounds(language, date).map((saved) => saved?.round);
  const steps = LENGTHS.map((length, stage) => {
    const round = rounds[stage];
    const outcome = round && outcomeOf(round);
    const score =
      outcome === 'won'
        ? t('motus.inTries', { tries: round!.turns.length })
        : outcome && t('motus.runMissed');
    const clue = outcome ? (outcome === 'won' ? 'g' : 'r') : undefined;
    const attributes = {
      class: 'motus-tile',
      'data-clue': clue,
      role: 'img',
      'aria-label': t('motus.letters', { length }),
    };
    return el(
      'li',
      { style: `--stage: ${stage}` },
      el('span', attributes, String(length)),
      el('small', {}, score),
    );
  });
  const found = rounds.filter((round) => round && outcomeOf(round) === 'won').length;
  const tries = rounds.reduce((sum, round) => sum + (round?.turns.length ?? 0), 0);
  const isOver = nextRunLength(language, date) === undefined;
  return el(
    'section',
    { class: 'motus-run', 'aria-label': t('motus.run') },
    el('ol', {}, ...steps),
    isOver && el('h3', {}, t('motus.runScore', { found, tries })),
  );
}
