import { DoorOpen, Flag, Play } from 'lucide';
import { cluesFor } from '../../motus/clues';
import type { Language } from '../../motus/words';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_PAUSE } from '../../platform/input/contexts/motus';
import { changeSettings, settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { Dialog } from '../dialogs/dialog';
import { stage } from '../stage';
import { describeTurn, TEXTS, type Texts } from './texts';
import { flagSwitch, legend, scrollByAction, wordTiles } from './views/controls';

export class PauseDialog extends Dialog {
  constructor(
    private readonly texts: Texts,
    private readonly choices: { surrender: () => void; leave: () => void },
  ) {
    super('motus');
  }

  override get context(): InputContext {
    return MOTUS_PAUSE;
  }

  create(): void {
    const { texts, choices } = this;
    const surrender = (): void => {
      stage.pop();
      choices.surrender();
    };
    const list = el(
      'div',
      { class: 'motus-pause scrolls' },
      button({ label: texts.resume, icon: Play, look: 'primary', onPress: () => this.goBack() }),
      button({ label: texts.surrender, icon: Flag, look: 'danger', onPress: surrender }),
      button({ label: texts.leave, icon: DoorOpen, onPress: choices.leave }),
      flagSwitch(texts, {
        label: texts.sound,
        isOn: !settings().muted,
        onChange: (isOn) => changeSettings({ muted: !isOn }),
      }),
      flagSwitch(texts, {
        label: texts.highContrast,
        isOn: settings().highContrast,
        onChange: (highContrast) => changeSettings({ highContrast }),
      }),
    );
    this.showPanel(texts.paused, list).classList.add('motus-narrow');
  }

  override onAction(action: string): void {
    super.onAction(action === 'resume' ? 'back' : action);
  }
}

export class HelpDialog extends Dialog {
  private readonly text = el('div', { class: 'dialog-body motus-help scrolls', tabindex: 0 });

  constructor(private readonly language: Language) {
    super('motus');
  }

  create(): void {
    const texts = TEXTS[this.language];
    const { answer, guess } = texts.example;
    const licences = el('a', { href: `words/${this.language}.notice.txt`, target: '_blank' }, texts.licences);
    this.text.append(
      el('p', {}, texts.rules),
      el('p', {}, texts.exampleIntro),
      wordTiles(guess, cluesFor(guess, answer), describeTurn(texts, { word: guess }, answer)),
      legend(texts),
      el('p', {}, texts.exampleNote),
      el('p', {}, texts.typing),
      el('p', { class: 'motus-small muted' }, texts.credits, ' ', licences),
    );
    const close = button({ label: texts.close, look: 'primary', onPress: () => this.goBack() });
    close.dataset.autofocus = '';
    this.showPanel(texts.help, this.text, close);
  }

  override onAction(action: string): void {
    if (!scrollByAction(this.text, action)) super.onAction(action);
  }
}
