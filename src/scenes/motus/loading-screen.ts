import { RotateCw } from 'lucide';
import { type Language, type Mode, WORD_LENGTH } from '../../motus/words';
import { MOTUS_BUTTONS } from '../../platform/input/contexts/motus';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { type Edition, loadEdition } from './edition';
import { MotusScreen } from './motus-screen';

/** Waits for a language's words, and offers to try again if they do not come. */
export class LoadingScreen extends MotusScreen {
  private readonly notice = el('div', { class: 'motus-notice', role: 'status' });
  private isWaiting = false;

  /** Without `leave`, Back goes to the choice of language. */
  constructor(
    language: Language,
    mode: Mode,
    private readonly length: number,
    private readonly exits: { loaded: (edition: Edition) => void; leave?: () => void },
  ) {
    super(language, mode);
  }

  override get isBusy(): boolean {
    return this.isWaiting;
  }

  override create(): void {
    super.create();
    this.root.append(this.topBar(this.t('motus.name'), MOTUS_BUTTONS.back), this.notice);
    this.attempt();
  }

  /** Focusing Back would send an impatient Enter away from the game. */
  override onTop(): void {
    (this.notice.querySelector('button') ?? this.root).focus();
  }

  override onAction(action: string): void {
    if (!this.isWaiting || action !== 'confirm') super.onAction(action);
  }

  override goBack(): void {
    if (this.exits.leave) this.exits.leave();
    else super.goBack();
  }

  private attempt(): void {
    this.isWaiting = true;
    setChildren(this.notice, el('p', { class: 'motus-waiting muted' }, this.t('motus.loading')));
    loadEdition(this.language, this.length).then(
      (edition) => this.closed.aborted || this.exits.loaded(edition),
      () => this.showFailure(),
    );
  }

  private showFailure(): void {
    const { length } = this;
    this.isWaiting = false;
    const retry = button({
      label: this.t('motus.retry'),
      icon: RotateCw,
      look: 'primary',
      onPress: () => this.attempt(),
    });
    setChildren(
      this.notice,
      el(
        'div',
        { class: 'panel' },
        el('p', {}, this.t(length === WORD_LENGTH ? 'motus.loadFailed' : 'motus.lengthFailed', { length })),
        retry,
      ),
    );
    retry.focus();
  }
}
