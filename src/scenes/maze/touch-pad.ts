import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide';
import { t } from '../../messages/translate';
import type { InputTarget } from '../../platform/input/context';
import { el } from '../../ui/dom';
import { holdButton } from '../../ui/hold-button';
import { actionName } from './keys';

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
