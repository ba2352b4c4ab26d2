import { button } from './button';
import { el } from './dom';

export interface ChoiceRowSpec<T> {
  label: string;
  /** `ariaLabel` is for a name that says too little when it is heard. */
  choices: readonly (readonly [value: T, name: string, speech?: { lang?: string; ariaLabel?: string }])[];
  chosen: T;
  onChoose: (value: T) => void;
}

/** A row of buttons, of which one stays pressed. */
export function choiceRow<T>({ label, choices, chosen, onChoose }: ChoiceRowSpec<T>): HTMLElement {
  const mark = (value: T): void =>
    buttons.forEach((element, index) => (element.ariaPressed = String(choices[index][0] === value)));
  const buttons = choices.map(([value, name]) =>
    button({
      label: name,
      onPress: () => {
        mark(value);
        onChoose(value);
      },
    }),
  );
  for (const [index, [, , speech]] of choices.entries()) Object.assign(buttons[index], speech);
  mark(chosen);
  return el('div', { class: 'choice-row', role: 'group', 'aria-label': label }, ...buttons);
}
