import { RotateCw } from 'lucide';
import type { Language } from '../../motus/words';
import { MOTUS_BUTTONS } from '../../platform/input/contexts/motus';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import type { Edition } from './edition';
import { MotusScreen } from './motus-screen';

/** Waits for a language's words, and offers to try again if they do not come. */
export class LoadingScreen extends MotusScreen {
  private readonly notice = el('div', { class: 'motus-notice', role: 'status' });
  private isWaiting = false;

  constructor(
    language: Language,
    private readonly download: () => Promise<Edition>,
    private readonly onLoaded: (edition: Edition) => void,
  ) {
    super(language);
  }

  override get isBusy(): boolean {
    return this.isWaiting;
  }

  override create(): void {
    super.create();
    this.root.append(this.topBar(this.texts.name, MOTUS_BUTTONS.back), this.notice);
    this.attempt();
  }

  /** Focusing Back would send an impatient Enter away from the game. */
  override onTop(): void {
    (this.notice.querySelector('button') ?? this.root).focus();
  }

  override onAction(action: string): void {
    if (!this.isWaiting || action !== 'confirm') super.onAction(action);
  }

  private attempt(): void {
    this.isWaiting = true;
    setChildren(this.notice, el('p', { class: 'motus-waiting muted' }, this.texts.loading));
    this.download().then(
      (edition) => this.closed.aborted || this.onLoaded(edition),
      () => this.showFailure(),
    );
  }

  private showFailure(): void {
    this.isWaiting = false;
    const retry = button({
      label: this.texts.retry,
      icon: RotateCw,
      look: 'primary',
      onPress: () => this.attempt(),
    });
    setChildren(this.notice, el('div', { class: 'panel' }, el('p', {}, this.texts.loadFailed), retry));
    retry.focus();
  }
}
