import { t } from '../../messages/translate';
import { actionForKey } from '../../platform/input/context';
import { BUTTONS } from '../../platform/input/contexts/common';
import { BORROWERS, type Borrower, type MazeAction } from '../../platform/input/contexts/maze';
import { keyLabel, keyNames, nameToBind } from '../../platform/input/key-names';
import { changeSettings, settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { ask, Dialog } from '../dialogs/dialog';
import { actionName, mazeKeys } from '../maze/keys';
import { stage } from '../stage';

/** Esc always leaves and F11 always fills the screen, so that no rebinding can trap the player. */
export const FIXED: readonly MazeAction[] = ['pause', 'fullScreen'];

const NOT_KEYS = ['Escape', 'Shift', 'Control', 'Meta', 'Alt', 'AltGraph', 'CapsLock'];

/** A sentence for each screen that borrows `action`, and has its own use for a key of these `names`. */
function clashesElsewhere(action: MazeAction, names: readonly string[]): string[] {
  return (Object.keys(BORROWERS) as Borrower[]).flatMap((screen) => {
    const { own, borrows } = BORROWERS[screen];
    const other = borrows.some((borrowed) => borrowed === action) && actionForKey(own, names);
    return other ? [t(`keys.clash.${screen}`, { other })] : [];
  });
}

/** Waits for the key of one action, and asks before taking a key from another. */
export class KeyCatcher extends Dialog {
  private readonly fault = el('p', { class: 'fault', role: 'alert' });

  constructor(private readonly action: MazeAction) {
    super('key');
  }

  create(): void {
    const cancel = button({ label: t('keys.cancel'), binding: BUTTONS.back, onPress: () => this.goBack() });
    this.showPanel(t('keys.press', { action: actionName(this.action) }), this.fault, cancel);
    addEventListener('keydown', (event) => this.catchKey(event), { capture: true, signal: this.closed });
  }

  private catchKey(event: KeyboardEvent): void {
    if (event.repeat || NOT_KEYS.includes(event.key)) return;
    const name = nameToBind(event);
    const names = keyNames(event);
    const rival = actionForKey(mazeKeys(), names) as MazeAction | undefined;
    if (!name || (rival && FIXED.includes(rival))) return setText(this.fault, t('keys.kept'));
    event.preventDefault();
    stage.pop();
    // A key with Shift does not take the same key without it.
    const taken = names.filter((candidate) => candidate.startsWith('Shift+') === name.startsWith('Shift+'));
    this.offer(name, taken);
  }

  private offer(name: string, taken: readonly string[]): void {
    const { action } = this;
    const keys = mazeKeys();
    const rivals = (Object.keys(keys) as MazeAction[]).filter(
      (other) => other !== action && keys[other].keys.some((key) => taken.includes(key)),
    );
    const bind = (): void => {
      const left = rivals.map((other) => [other, keys[other].keys.filter((key) => !taken.includes(key))]);
      changeSettings({ keys: { ...settings().keys, ...Object.fromEntries(left), [action]: [name] } });
    };
    const clashes = [
      ...rivals.map((other) => t('keys.clash', { action: actionName(other) })),
      ...clashesElsewhere(action, taken),
    ];
    if (clashes.length === 0) return bind();
    ask({
      heading: t('keys.inUse', { key: keyLabel(name) }),
      body: clashes,
      answers: [
        { label: t('keys.cancel') },
        { label: t('keys.useFor', { action: actionName(action) }), onPress: bind },
      ],
    });
  }
}
