import type { InputTarget } from '../platform/input/context';
import { press } from '../platform/input/dispatch';
import { repeater } from '../platform/input/repeater';
import { button, type ButtonSpec } from './button';

/** A button that acts as soon as it is touched, and repeats while it is held, as its key would. */
export function holdButton(
  target: InputTarget,
  action: string,
  spec: Omit<ButtonSpec, 'onPress'>,
): HTMLButtonElement {
  const holder = `pointer ${action}`;
  let wasPointer = false;
  const element = button({
    ...spec,
    // A keyboard or a screen reader clicks with no pointer.
    onPress: () => {
      if (!wasPointer) target.onAction(action, false);
      wasPointer = false;
    },
  });
  element.classList.add('held-button');
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || element.disabled) return;
    wasPointer = true;
    press(target, action, holder);
  });
  element.addEventListener('keydown', () => (wasPointer = false));
  for (const end of ['pointerup', 'pointercancel', 'pointerleave'])
    element.addEventListener(end, () => repeater.release(holder));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  return element;
}
