import { ArrowLeft } from 'lucide';
import { BUTTONS } from '../platform/input/contexts/common';
import { button } from './button';
import { el } from './dom';

/** The top of a plain page: the way back, and the page's name. */
export function titleBar(title: string, backLabel: string, onBack: () => void): HTMLElement {
  const back = button({
    label: backLabel,
    icon: ArrowLeft,
    look: 'icon',
    binding: BUTTONS.back,
    onPress: onBack,
  });
  return el('header', { class: 'title-bar' }, back, el('h1', {}, title));
}
