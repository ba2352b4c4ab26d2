import type { Clue } from '../../../motus/clues';
import { playSound } from '../../../platform/sound';
import { el, setText } from '../../../ui/dom';
import type { Texts } from '../texts';

const SCROLL_STEP = 60;

interface SwitchSpec {
  label: string;
  note?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** On is a green pennant at the masthead, and off a red swallowtail at the foot. */
export function flagSwitch(texts: Texts, { label, note, isOn, onChange }: SwitchSpec): HTMLElement {
  const state = el('span', { class: 'motus-state', 'aria-hidden': 'true' });
  const show = (value: boolean): void => {
    control.ariaChecked = String(value);
    setText(state, value ? texts.on : texts.off);
  };
  const onclick = (): void => {
    const value = control.ariaChecked !== 'true';
    show(value);
    onChange(value);
    playSound(value ? 'clueGreen' : 'clueRed', { volume: 0.7 });
  };
  const control = el(
    'button',
    { type: 'button', role: 'switch', class: 'button motus-row', onclick },
    el('span', { class: 'motus-row-text' }, label, ' ', note && el('small', {}, note)),
    state,
    el('span', { class: 'motus-flag' }),
  );
  show(isOn);
  return control;
}

function tile(letter: string, clue?: string): HTMLElement {
  return el('span', { class: 'motus-tile', 'data-clue': clue }, letter.toUpperCase());
}

/** A word in small tiles, which a screen reader hears as `label`. */
export function wordTiles(word: string, clues: string, label: string): HTMLElement {
  const tiles = Array.from(word, (letter, place) => tile(letter, clues[place]));
  return el('div', { class: 'motus-word', role: 'img', 'aria-label': label }, ...tiles);
}

export function legend(texts: Texts): HTMLElement {
  const item = (clue: Clue): HTMLElement => el('li', {}, tile('', clue), texts.clues[clue]);
  return el('ul', { class: 'motus-legend' }, item('g'), item('b'), item('r'));
}

/** Lets the arrows and a gamepad read text that holds no control. True if the action moved it. */
export function scrollByAction(text: HTMLElement, action: string): boolean {
  const before = text.scrollTop;
  if (action === 'up' || action === 'down') text.scrollTop += action === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  return text.scrollTop !== before;
}
