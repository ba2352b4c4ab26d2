import type { Translate } from '../../../messages/translate';
import type { Clue } from '../../../motus/clues';
import { playSound } from '../../../platform/sound';
import { choiceRow, type ChoiceRowSpec } from '../../../ui/choice-row';
import { el, setText } from '../../../ui/dom';

const SCROLL_STEP = 60;

interface SwitchSpec {
  label: string;
  note?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function showSwitch(t: Translate, control: HTMLElement, isOn: boolean): void {
  control.ariaChecked = String(isOn);
  setText(control.querySelector('.motus-state')!, t(isOn ? 'motus.on' : 'motus.off'));
}

/** On is a green pennant at the masthead, and off a red swallowtail at the foot. */
export function flagSwitch(t: Translate, { label, note, isOn, onChange }: SwitchSpec): HTMLElement {
  const onclick = (): void => {
    const value = control.ariaChecked !== 'true';
    showSwitch(t, control, value);
    onChange(value);
    playSound(value ? 'clueGreen' : 'clueRed', { volume: 0.7 });
  };
  const control = el(
    'button',
    { type: 'button', role: 'switch', class: 'button motus-row', onclick },
    el('span', { class: 'motus-row-text' }, label, ' ', note && el('small', {}, note)),
    el('span', { class: 'motus-state', 'aria-hidden': 'true' }),
    el('span', { class: 'motus-flag' }),
  );
  showSwitch(t, control, isOn);
  return control;
}

/** A `choiceRow` under its label. */
export function captionedChoice<Value>(spec: ChoiceRowSpec<Value>): HTMLElement {
  const onChoose = (value: Value): void => {
    spec.onChoose(value);
    playSound('menu');
  };
  const caption = el('small', { class: 'muted', 'aria-hidden': 'true' }, spec.label);
  return el('div', { class: 'motus-choice' }, caption, choiceRow({ ...spec, onChoose }));
}

function tile(letter: string, clue?: string): HTMLElement {
  return el('span', { class: 'motus-tile', 'data-clue': clue }, letter.toUpperCase());
}

/** A word in small tiles, which a screen reader hears as `label`. */
export function wordTiles(word: string, clues: string, label: string): HTMLElement {
  const tiles = Array.from(word, (letter, place) => tile(letter, clues[place]));
  return el(
    'div',
    {
      class: 'motus-word',
      role: 'img',
      'aria-label': label,
      translate: 'no',
      style: `--letters: ${word.length}`,
    },
    ...tiles,
  );
}

export function legend(t: Translate): HTMLElement {
  const item = (clue: Clue): HTMLElement => el('li', {}, tile('', clue), t(`motus.clue.${clue}`));
  return el('ul', { class: 'motus-legend' }, item('g'), item('b'), item('r'));
}

/** Lets the arrows and a gamepad read text that holds no control. True if the action moved it. */
export function scrollByAction(text: HTMLElement, action: string): boolean {
  const before = text.scrollTop;
  if (action === 'up' || action === 'down') text.scrollTop += action === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  return text.scrollTop !== before;
}
