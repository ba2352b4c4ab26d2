import './options.css';
import { Download, Keyboard, Upload } from 'lucide';
import { BUTTONS } from '../../platform/input/contexts/common';
import { downloadText } from '../../platform/share';
import { playSound } from '../../platform/sound';
import { writeBackup } from '../../saves/backup';
import { changeSettings, settings, type Settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { fileInput } from '../../ui/file-input';
import { Dialog } from '../dialogs/dialog';
import { importBackup } from '../open-files';
import { stage } from '../stage';
import { KeysScreen } from './keys-screen';

const ON_OFF = [
  [true, 'On'],
  [false, 'Off'],
] as const;

function row(label: string, ...controls: HTMLElement[]): HTMLElement {
  return el(
    'div',
    { class: 'option', role: 'group', 'aria-label': label },
    el('span', {}, label),
    el('div', { class: 'segments' }, ...controls),
  );
}

export class OptionsScreen extends Dialog {
  private readonly refreshers: (() => void)[] = [];

  constructor() {
    super('options');
  }

  create(): void {
    const picker = fileInput('Import a backup', false, ([file]) => void importBackup(file));
    const exportBackup = (): void =>
      downloadText(`xorgramana-backup-${new Date().toLocaleDateString('sv')}.json`, writeBackup());
    const list = el(
      'div',
      { class: 'scrolls options' },
      el('h3', {}, 'View'),
      this.choice('Edge threshold, in cells', 'threshold', [
        [1, '1'],
        [2, '2'],
        [3, '3'],
      ]),
      this.choice('View size', 'viewSize', [
        ['classic', '8×8'],
        ['close', 'Close'],
        ['standard', 'Standard'],
        ['wide', 'Wide'],
      ]),
      this.choice('Animation speed', 'speed', [
        ['slow', 'Slow'],
        ['normal', 'Normal'],
        ['fast', 'Fast'],
      ]),
      this.choice('Behaviour arrows', 'arrows', ON_OFF),
      this.choice('Xor shows', 'xorLetters', [
        [false, 'Pictures'],
        [true, 'Letters'],
      ]),
      this.choice('Reduced motion', 'motion', [
        ['system', 'As system'],
        ['reduced', 'On'],
        ['full', 'Off'],
      ]),
      this.choice('High contrast', 'highContrast', ON_OFF),
      el('h3', {}, 'Sound'),
      this.choice('Sound', 'muted', [
        [false, 'On'],
        [true, 'Off'],
      ]),
      row('Volume', this.volumeSlider()),
      el('h3', {}, 'Play'),
      this.choice('Say when a position is proved lost', 'warnWhenLost', ON_OFF),
      this.choice('On-screen pad', 'touchPad', ON_OFF),
      row(
        'Keys',
        button({ label: 'Change keys', icon: Keyboard, onPress: () => stage.push(new KeysScreen()) }),
      ),
      el('h3', {}, 'Backup'),
      row(
        'All progress, mazes and settings',
        button({ label: 'Export', icon: Download, onPress: exportBackup }),
        button({ label: 'Import', icon: Upload, onPress: () => picker.click() }),
      ),
    );
    const done = button({
      label: 'Done',
      look: 'primary',
      binding: BUTTONS.back,
      onPress: () => this.goBack(),
    });
    this.showPanel('Options', list, picker, done).classList.add('wide-dialog');
    list
      .querySelector('[aria-pressed]')!
      .parentElement!.children[settings().threshold - 1].toggleAttribute('data-autofocus');
  }

  override layout(): void {
    for (const refresh of this.refreshers) refresh();
  }

  private choice<Key extends keyof Settings>(
    label: string,
    key: Key,
    values: readonly (readonly [Settings[Key], string])[],
  ): HTMLElement {
    const buttons = values.map(([value, name]) => {
      const element = button({
        label: name,
        onPress: () => {
          changeSettings({ [key]: value });
          playSound('menu');
        },
      });
      element.ariaPressed = 'false';
      this.refreshers.push(() => (element.ariaPressed = String(settings()[key] === value)));
      return element;
    });
    return row(label, ...buttons);
  }

  private volumeSlider(): HTMLElement {
    const slider = el('input', { type: 'range', min: 0, max: 100, step: 5, 'aria-label': 'Volume' });
    slider.addEventListener('input', () => {
      changeSettings({ volume: slider.valueAsNumber / 100 });
      playSound('mask');
    });
    this.refreshers.push(() => (slider.valueAsNumber = Math.round(settings().volume * 100)));
    return slider;
  }
}
