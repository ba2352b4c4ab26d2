import { DoorOpen, Flag, Play } from 'lucide';
import { translatorFor } from '../../messages/languages';
import type { Translate } from '../../messages/translate';
import { cluesFor } from '../../motus/clues';
import type { Language, Mode } from '../../motus/words';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_PAUSE } from '../../platform/input/contexts/motus';
import { motusOptions } from '../../saves/motus';
import { changeSettings, settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { Dialog } from '../dialogs/dialog';
import { stage } from '../stage';
import { flagSwitch, legend, scrollByAction, wordTiles } from './views/controls';
import { panelSettings } from './views/settings';
import { describeTurn } from './wording';

export class PauseDialog extends Dialog {
  constructor(
    private readonly language: Language,
    private readonly choices: { surrender: () => void; leave: () => void },
  ) {
    super('motus');
  }

  override get context(): InputContext {
    return MOTUS_PAUSE;
  }

  create(): void {
    const { language, choices } = this;
    const t = translatorFor(language);
    const surrender = (): void => {
      stage.pop();
      choices.surrender();
    };
    const list = el(
      'div',
      { class: 'motus-pause scrolls' },
      button({ label: t('motus.resume'), icon: Play, look: 'primary', onPress: () => this.goBack() }),
      button({ label: t('motus.surrender'), icon: Flag, look: 'danger', onPress: surrender }),
      button({ label: t('motus.leave'), icon: DoorOpen, onPress: choices.leave }),
      flagSwitch(t, {
        label: t('motus.sound'),
        isOn: !settings().muted,
        onChange: (isOn) => changeSettings({ muted: !isOn }),
      }),
      flagSwitch(t, {
        label: t('motus.highContrast'),
        isOn: settings().highContrast,
        onChange: (highContrast) => changeSettings({ highContrast }),
      }),
      ...panelSettings(language),
    );
    this.showPanel(t('motus.paused'), list).classList.add('motus-narrow');
  }

  override onAction(action: string): void {
    super.onAction(action === 'resume' ? 'back' : action);
  }
}

export class HelpDialog extends Dialog {
  private readonly text = el('div', { class: 'dialog-body motus-help scrolls', tabindex: 0 });

  constructor(
    private readonly language: Language,
    private readonly mode: Mode,
  ) {
    super('motus');
  }

  create(): void {
    const t = translatorFor(this.language);
    const [answer, guess] = [t('motus.example.answer'), t('motus.example.guess')];
    const licences = el(
      'a',
      { href: `words/${this.language}.notice.txt`, target: '_blank' },
      t('motus.licences'),
    );
    this.text.append(
      el('p', {}, t(`motus.rules.${this.mode}`)),
      el('p', {}, t(motusOptions().fillsGaps ? 'motus.typingGaps' : 'motus.typing')),
      el('p', {}, t('motus.exampleIntro')),
      wordTiles(guess, cluesFor(guess, answer), describeTurn(t, { word: guess }, answer)),
      legend(t),
      el('p', {}, t('motus.exampleNote')),
      el('p', {}, t('motus.cursor')),
      el('p', { class: 'motus-small muted' }, t('motus.credits'), ' ', licences),
    );
    const close = button({ label: t('motus.close'), look: 'primary', onPress: () => this.goBack() });
    close.dataset.autofocus = '';
    this.showPanel(t('motus.help'), this.text, close);
  }

  override onAction(action: string): void {
    if (!scrollByAction(this.text, action)) super.onAction(action);
  }
}

/** It must be closed before anything can start, so that no other word is taken for the friend's. */
export class DamagedLinkDialog extends Dialog {
  constructor(private readonly t: Translate) {
    super('motus');
  }

  create(): void {
    const { t } = this;
    const close = button({ label: t('motus.close'), look: 'primary', onPress: () => this.goBack() });
    this.showPanel(t('motus.challenge'), el('p', { role: 'alert' }, t('motus.damagedLink')), close);
  }
}
