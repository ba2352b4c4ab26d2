import './hints.css';
import { X } from 'lucide';
import { t } from '../../messages/translate';
import { button, type ButtonSpec } from '../../ui/button';
import { el, setChildren, setText } from '../../ui/dom';
import { setMixedText } from '../../ui/mixed-text';

/** The card over the board that holds a hint, or the word that a position is lost. */
export class HintCard {
  readonly element: HTMLElement;
  private readonly text = el('p', { role: 'status' });
  private readonly controls = el('div', { class: 'button-row' });
  private isShown = false;

  /** `foreign` is the language of what `markForeign` has marked. */
  constructor(
    private readonly onDismiss: () => void,
    private readonly foreign?: string,
  ) {
    this.element = el('div', { class: 'hint-card' }, this.text, this.controls);
  }

  /** `seconds` shows a bar that fills in that time, for a search that may take it all. */
  show(text: string, offer?: ButtonSpec, seconds?: number): void {
    setMixedText(this.text, text, this.foreign);
    setChildren(
      this.controls,
      seconds !== undefined &&
        el('span', {
          class: 'search-bar',
          role: 'progressbar',
          'aria-label': t('play.hint.search'),
          style: `--seconds: ${seconds}s`,
        }),
      offer && button(offer),
      button({
        label: t(seconds === undefined ? 'play.dismiss' : 'play.cancel'),
        icon: X,
        look: 'icon',
        onPress: this.onDismiss,
      }),
    );
    this.element.classList.add('card');
    this.isShown = true;
  }

  /** Called at every move, so it leaves a hidden card alone. */
  hide(): void {
    if (!this.isShown) return;
    this.isShown = false;
    setText(this.text, '');
    this.controls.replaceChildren();
    this.element.classList.remove('card');
  }
}
