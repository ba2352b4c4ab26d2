import { button } from './button';
import { el } from './dom';

interface ChoiceRowSpec<T> {
  label: string;
  choices: readonly (readonly [value: T, name: string, lang?: string])[];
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
  for (const [index, [, , lang]] of choices.entries()) if (lang) buttons[index].lang = lang;
  mark(chosen);
  return el('div', { class: 'choice-row', role: 'group', 'aria-label': label }, ...buttons);
}
