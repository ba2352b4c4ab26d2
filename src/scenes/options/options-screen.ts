import './options.css';
import { Download, Keyboard, Upload } from 'lucide';
import { localeOf, MESSAGE_LANGUAGES, PAGE_LANGUAGES, type MessageLanguage } from '../../messages/locales';
import { pageLanguage, t } from '../../messages/translate';
import { BUTTONS } from '../../platform/input/contexts/common';
import { offlineState } from '../../platform/offline';
import { downloadText } from '../../platform/share';
import { playSound } from '../../platform/sound';
import { writeBackup } from '../../saves/backup';
import { changeSettings, settings, type Settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { fileInput } from '../../ui/file-input';
import { toast } from '../../ui/messages';
import { Dialog } from '../dialogs/dialog';
import { fetchLanguage } from '../language';
import { importBackup } from '../open-files';
import { stage } from '../stage';
import { KeysScreen } from './keys-screen';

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

  /** The language that is being fetched. */
  private coming: MessageLanguage | null = null;

  constructor(private readonly focus?: 'language') {
    super('options');
  }

  override get isBusy(): boolean {
    return this.coming !== null;
  }

  create(): void {
    const onOff = [
      [true, t('options.on')],
      [false, t('options.off')],
    ] as const;
    const picker = fileInput(t('options.backup.picker'), false, ([file]) => void importBackup(file));
    const exportBackup = (): void =>
      downloadText(`xorgramana-backup-${new Date().toLocaleDateString('sv')}.json`, writeBackup());
    const list = el(
      'div',
      { class: 'scrolls long-page options' },
      this.languageRow(),
      el('h3', {}, t('options.view')),
      this.choice(t('options.threshold'), 'threshold', [
        [1, '1'],
        [2, '2'],
        [3, '3'],
      ]),
      this.choice(t('options.viewSize'), 'viewSize', [
        ['classic', t('options.viewSize.classic')],
        ['close', t('options.viewSize.close')],
        ['standard', t('options.viewSize.standard')],
        ['wide', t('options.viewSize.wide')],
      ]),
      this.choice(t('options.speed'), 'speed', [
        ['slow', t('options.speed.slow')],
        ['normal', t('options.speed.normal')],
        ['fast', t('options.speed.fast')],
      ]),
      this.choice(t('options.arrows'), 'arrows', onOff),
      this.choice(t('options.xorLetters'), 'xorLetters', [
        [false, t('options.xorLetters.pictures')],
        [true, t('options.xorLetters.letters')],
      ]),
      this.choice(t('options.motion'), 'motion', [
        ['system', t('options.motion.system')],
        ['reduced', t('options.on')],
        ['full', t('options.off')],
      ]),
      this.choice(t('options.highContrast'), 'highContrast', onOff),
      el('h3', {}, t('options.sound')),
      this.choice(t('options.sound'), 'muted', [
        [false, t('options.on')],
        [true, t('options.off')],
      ]),
      row(t('options.volume'), this.volumeSlider()),
      el('h3', {}, t('options.play')),
      this.choice(t('options.warnWhenLost'), 'warnWhenLost', onOff),
      this.choice(t('options.previewPushes'), 'previewPushes', onOff),
      this.choice(t('options.bareMap'), 'bareMap', onOff),
      this.choice(t('options.touchPad'), 'touchPad', onOff),
      row(
        t('keys.heading'),
        button({
          label: t('options.changeKeys'),
          icon: Keyboard,
          onPress: () => stage.push(new KeysScreen()),
        }),
      ),
      el('h3', {}, t('options.backup')),
      row(
        t('options.backup.contents'),
        button({ label: t('options.backup.export'), icon: Download, onPress: exportBackup }),
        button({ label: t('options.backup.import'), icon: Upload, onPress: () => picker.click() }),
      ),
      el('h3', {}, t('options.offline')),
      el('p', { class: 'muted' }, t(`options.offline.${offlineState()}`)),
    );
    const done = button({
      label: t('options.done'),
      look: 'primary',
      binding: BUTTONS.back,
      onPress: () => this.goBack(),
    });
    this.showPanel(t('options.heading'), list, picker, done).classList.add('wide-dialog');
    this.layout();
    const [language, threshold] = list.querySelectorAll('[aria-pressed=true]');
    (this.focus === 'language' ? language : threshold).toggleAttribute('data-autofocus');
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

  private languageRow(): HTMLElement {
    const buttons = MESSAGE_LANGUAGES.map((language) => {
      const element = button({
        label: PAGE_LANGUAGES[language].name,
        onPress: () => void this.choose(language),
      });
      this.refreshers.push(
        () => (element.ariaPressed = String(language === (this.coming ?? pageLanguage()))),
      );
      return Object.assign(element, { lang: localeOf(language), translate: false });
    });
    return row(t('options.language'), ...buttons);
  }

  /** The setting changes only once the language has arrived, so that the game never starts in one that it lacks. */
  private async choose(language: MessageLanguage): Promise<void> {
    playSound('menu');
    this.coming = language;
    this.layout();
    const [{ status }] = await Promise.allSettled([fetchLanguage(language)]);
    if (this.coming !== language) return;
    this.coming = null;
    if (status === 'fulfilled') return changeSettings({ language });
    toast(t('shell.languageFailed', PAGE_LANGUAGES[language]));
    this.layout();
  }

  private volumeSlider(): HTMLElement {
    const slider = el('input', {
      type: 'range',
      min: 0,
      max: 100,
      step: 5,
      'aria-label': t('options.volume'),
    });
    slider.addEventListener('input', () => {
      changeSettings({ volume: slider.valueAsNumber / 100 });
      playSound('mask');
    });
    this.refreshers.push(() => (slider.valueAsNumber = Math.round(settings().volume * 100)));
    return slider;
  }
}
