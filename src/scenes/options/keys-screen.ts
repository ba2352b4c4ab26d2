import { actionForKey } from '../../platform/input/context';
import { BUTTONS } from '../../platform/input/contexts/common';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { keyLabel, keyNames, nameToBind } from '../../platform/input/key-names';
import { changeSettings, settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el, setChildren, setText } from '../../ui/dom';
import { ask, Dialog } from '../dialogs/dialog';
import { actionName, mazeKeys } from '../maze/keys';
import { stage } from '../stage';

/** Esc always leaves and F11 always fills the screen, so that no rebinding can trap the player. */
const FIXED: readonly MazeAction[] = ['pause', 'fullScreen'];

function rebind(change: Partial<Record<MazeAction, string[]>>): void {
  changeSettings({ keys: { ...settings().keys, ...change } });
}

/** Waits for the key of one action, and asks before taking a key from another. */
class KeyCatcher extends Dialog {
  private readonly fault = el('p', { class: 'fault', role: 'alert' });

  constructor(private readonly action: MazeAction) {
    super('key');
  }

  create(): void {
    const cancel = button({ label: 'Cancel', binding: BUTTONS.back, onPress: () => this.goBack() });
    this.showPanel(`Press a key for “${actionName(this.action)}”`, this.fault, cancel);
    addEventListener('keydown', (event) => this.catchKey(event), { capture: true, signal: this.closed });
  }

  private catchKey(event: KeyboardEvent): void {
    if (event.repeat || ['Escape', 'Shift', 'Control', 'Meta', 'Alt', 'CapsLock'].includes(event.key)) return;
    const name = nameToBind(event);
    const keys = mazeKeys();
    const names = keyNames(event);
    const rival = actionForKey(keys, names) as MazeAction | undefined;
    if (!name || (rival && FIXED.includes(rival)))
      return setText(this.fault, 'That key is kept for the browser. Press another.');
    event.preventDefault();
    stage.pop();
    // A key with Shift does not take the same key without it.
    const taken = names.filter((candidate) => candidate.startsWith('Shift+') === name.startsWith('Shift+'));
    const rivals = (Object.keys(keys) as MazeAction[]).filter(
      (other) => other !== this.action && keys[other].keys.some((key) => taken.includes(key)),
    );
    const bind = (): void =>
      rebind({
        ...Object.fromEntries(
          rivals.map((other) => [other, keys[other].keys.filter((key) => !taken.includes(key))]),
        ),
        [this.action]: [name],
      });
    if (rivals.length === 0) return bind();
    ask({
      heading: `${keyLabel(name)} is in use`,
      body: [`It is the key for “${actionName(rivals[0])}”, which would lose it.`],
      answers: [{ label: 'Cancel' }, { label: `Use it for “${actionName(this.action)}”`, onPress: bind }],
    });
  }
}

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
      button({ label: 'Done', look: 'primary', binding: BUTTONS.back, onPress: () => this.goBack() }),
      button({ label: 'Reset all keys', onPress: () => changeSettings({ keys: {} }) }),
    ];
    const help = el('p', { class: 'muted' }, 'Choose an action, then press its new key.');
    this.showPanel(
      'Keys',
      help,
      el('div', { class: 'scrolls options' }, ...rows),
      el('div', { class: 'button-row' }, ...buttons),
    ).classList.add('wide-dialog');
  }

  override layout(): void {
    const bindings = mazeKeys();
    for (const [action, list] of this.keyLists) {
      const { keys } = bindings[action];
      setChildren(
        list,
        ...keys.map((key) => el('kbd', {}, keyLabel(key))),
        keys.length === 0 && el('span', { class: 'fault' }, 'No key'),
      );
    }
  }
}
