import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide';
import { t } from '../../messages/translate';
import type { InputTarget } from '../../platform/input/context';
import { press } from '../../platform/input/dispatch';
import { repeater } from '../../platform/input/repeater';
import { button, type ButtonSpec } from '../../ui/button';
import { el } from '../../ui/dom';
import { actionName } from './keys';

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

const PAD_ICONS = { up: ChevronUp, left: ChevronLeft, right: ChevronRight, down: ChevronDown } as const;

export function touchPad(target: InputTarget): HTMLElement {
  const buttons = (['up', 'left', 'right', 'down'] as const).map((action) => {
    const element = holdButton(target, action, {
      label: actionName(action),
      icon: PAD_ICONS[action],
      look: 'icon',
    });
    element.style.gridArea = action;
    return element;
  });
  return el('div', { class: 'touch-pad', role: 'group', 'aria-label': t('play.pad') }, ...buttons);
}
