import { t } from '../../messages/translate';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { stageText } from './making';

/** How far the maker has got, and the way to stop it. */
export class ProgressView {
  readonly element: HTMLElement;
  readonly cancel: HTMLElement;
  private readonly stage = el('p', { role: 'status' }, stageText(0));
  private readonly bar = el('progress', { class: 'making-bar', value: 0, 'aria-label': t('make.progress') });

  constructor(onCancel: () => void) {
    this.cancel = button({ label: t('make.cancel'), onPress: onCancel });
    this.element = el('div', { class: 'making' }, this.stage, this.bar, this.cancel);
  }

  show(done: number): void {
    this.bar.value = done;
    setText(this.stage, stageText(done));
  }
}
