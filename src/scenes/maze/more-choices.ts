import { ChevronDown } from 'lucide';
import { t } from '../../messages/translate';
import { spendTap } from '../../platform/input/tap-guard';
import { button, type ButtonSpec } from '../../ui/button';
import { el } from '../../ui/dom';

/** The prompt's rarer choices, and the button that shows and hides them. */
export function moreChoices(specs: ButtonSpec[]): { toggle: HTMLElement; list: HTMLElement } {
  const list = el('div', { class: 'choices', hidden: true }, ...specs.map(button));
  const onPress = (): void => {
    spendTap();
    list.hidden = !list.hidden;
    toggle.ariaExpanded = String(!list.hidden);
    toggle.scrollIntoView({ block: 'start' });
  };
  const toggle = button({ label: t('win.more'), icon: ChevronDown, look: 'quiet', onPress });
  toggle.classList.add('more-toggle');
  toggle.ariaExpanded = 'false';
  return { toggle, list };
}
