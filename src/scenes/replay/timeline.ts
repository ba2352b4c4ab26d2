import { t } from '../../messages/translate';
import { el } from '../../ui/dom';
import type { Mark } from './marks';

/** A slider over a game's moves. Each kind of mark has its own shape, and a key to them stands beneath. */
export class Timeline {
  readonly element: HTMLElement;
  readonly legend: HTMLElement;
  private readonly slider: HTMLInputElement;

  constructor(length: number, marks: readonly Mark[], onScrub: (move: number) => void) {
    this.slider = el('input', {
      type: 'range',
      min: 0,
      max: length,
      'aria-label': t('play.replay.timeline'),
      oninput: () => onScrub(this.slider.valueAsNumber),
    });
    // After a drag the keys go back to the replay.
    this.slider.addEventListener('pointerup', () => this.element.closest<HTMLElement>('.screen')?.focus());
    const pins = marks.map(({ move, kind }) =>
      el('i', { class: `mark ${kind}`, style: `left: ${(move / length) * 100}%` }),
    );
    this.element = el('div', { class: 'timeline' }, el('div', { class: 'marks' }, ...pins), this.slider);
    const kinds = [...new Set(marks.map(({ kind }) => kind))];
    this.legend = el(
      'p',
      { class: 'legend muted' },
      ...kinds.map((kind) =>
        el('span', {}, el('i', { class: `mark ${kind}` }), t(`play.replay.mark.${kind}`)),
      ),
    );
  }

  show(move: number): void {
    this.slider.value = String(move);
    this.slider.ariaValueText = t('play.replay.move', { move });
  }
}
