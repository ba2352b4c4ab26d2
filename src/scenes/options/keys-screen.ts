import { t } from '../../messages/translate';
import { BUTTONS } from '../../platform/input/contexts/common';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { keyLabel, usableKeys } from '../../platform/input/key-names';
import { changeSettings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { Dialog } from '../dialogs/dialog';
import { actionName, mazeKeys } from '../maze/keys';
import { stage } from '../stage';
import { FIXED, KeyCatcher } from './key-catcher';

export class KeysScreen extends Dialog {
  private readonly keyLists = new Map<MazeAction, HTMLElement>();

  constructor() {
    super('keys');
  }

  create(): void {
    const actions = (Object.keys(mazeKeys()) as MazeAction[]).filter((action) => !FIXED.includes(action));
    const rows = actions.map((action) => {
      const list = el('span', { class: 'key-list' });
      this.keyLists.set(action, list);
      return el(
        'button',
        { type: 'button', class: 'button quiet key-row', onclick: () => stage.push(new KeyCatcher(action)) },
        actionName(action),
        list,
      );
    });
    const buttons = [
      button({
        label: t('options.done'),
        look: 'primary',
        binding: BUTTONS.back,
        onPress: () => this.goBack(),
      }),
      button({ label: t('keys.reset'), onPress: () => changeSettings({ keys: {} }) }),
    ];
    const help = el('p', { class: 'muted' }, t('keys.how'));
    this.showPanel(
      t('keys.heading'),
      help,
      el('div', { class: 'scrolls long-page options' }, ...rows),
      el('div', { class: 'button-row' }, ...buttons),
    ).classList.add('wide-dialog');
  }

  override layout(): void {
    const bindings = mazeKeys();
    for (const [action, list] of this.keyLists) {
      const keys = usableKeys(bindings[action].keys);
      setChildren(
        list,
        ...keys.map((key) => el('kbd', {}, keyLabel(key))),
        keys.length === 0 && el('span', { class: 'fault' }, t('keys.none')),
      );
    }
  }
}
