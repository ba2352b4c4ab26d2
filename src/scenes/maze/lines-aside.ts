import type { Line } from '../../game/line';
import { t } from '../../messages/translate';
import { button } from '../../ui/button';
import { ask } from '../dialogs/dialog';

/** Offers the lines that were set aside: the one that was left last, and then the longest first. */
export function offerLinesAside([latest, ...others]: readonly Line[], onChosen: (line: Line) => void): void {
  const choices = [latest, ...others.toSorted((a, b) => b.moves.length - a.moves.length)].map((line) =>
    button({
      label: t('play.aside.line', {
        moves: line.moves.length,
        helped: line.helped,
        isLatest: line === latest,
      }),
      onPress: () => onChosen(line),
    }),
  );
  ask({
    heading: t('play.aside.heading'),
    body: [t('play.aside.advice'), ...choices],
    answers: [{ label: t('play.cancel') }],
  });
}
