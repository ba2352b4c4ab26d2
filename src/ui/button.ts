import { createElement, type IconNode } from 'lucide';
import type { Binding } from '../platform/input/context';
import { keyLabel, padLabel, usableKeys } from '../platform/input/key-names';
import { el } from './dom';

export function icon(shape: IconNode): SVGElement {
  return createElement(shape, { class: 'icon', 'aria-hidden': 'true' });
}

/** The key and the gamepad button of an action. The style sheet shows the one for the device in use. */
export function keyPrompt({ keys, pad }: Binding): HTMLElement {
  const [key] = usableKeys(keys);
  return el(
    'span',
    { class: 'prompt', 'aria-hidden': 'true' },
    key && el('kbd', { class: 'for-keyboard' }, keyLabel(key)),
    pad && el('kbd', { class: 'for-gamepad' }, padLabel(pad)),
  );
}

export interface ButtonSpec {
  label: string;
  onPress: () => void;
  icon?: IconNode;
  binding?: Binding;
  /** `icon` shows no text: the label becomes its tooltip and its name. */
  look?: 'primary' | 'quiet' | 'danger' | 'icon';
}

export function button({ label, onPress, icon: shape, binding, look }: ButtonSpec): HTMLButtonElement {
  const [key] = usableKeys(binding?.keys ?? []);
  const named =
    look === 'icon' ? { 'aria-label': label, title: key ? `${label} (${keyLabel(key)})` : label } : {};
  return el(
    'button',
    { type: 'button', class: `button ${look ?? ''}`, onclick: () => onPress(), ...named },
    shape && icon(shape),
    look !== 'icon' && el('span', { class: 'label' }, label),
    binding && keyPrompt(binding),
  );
}
