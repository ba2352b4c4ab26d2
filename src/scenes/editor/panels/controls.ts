import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';

/** Part of the editor's HTML. It is made once and then updated, so that typing never loses the focus. */
export interface Part {
  element: HTMLElement;
  update(): void;
}

/** Long enough for any clue, and short enough that no maze can be typed past the limit of a file. */
const LONGEST_TEXT = 300;

export function setPressed(control: Element, isPressed: boolean): void {
  if (control.ariaPressed !== String(isPressed)) control.ariaPressed = String(isPressed);
}

interface FieldSpec {
  read(): string | number;
  /** Called at each keystroke. */
  write?(text: string): void;
  /** Called when the player has finished with the field. */
  commit?(text: string): void;
  attributes?: Record<string, string | number>;
}

/** A labelled input that shows a value of the draft, except while it is being typed in. */
export function field(
  label: string,
  { read, write, commit, attributes }: FieldSpec,
): Part & { input: HTMLInputElement } {
  const input = el('input', {
    maxlength: LONGEST_TEXT,
    autocomplete: 'off',
    enterkeyhint: 'done',
    ...attributes,
  });
  const show = (): void => {
    if (input.value !== String(read())) input.value = String(read());
  };
  // A maze file holds no control characters, and no white space at the ends of a value.
  const typed = (): string => input.value.replace(/\p{Cc}/gu, ' ').trim();
  input.addEventListener('input', () => write?.(typed()));
  input.addEventListener('change', () => {
    commit?.(typed());
    show();
  });
  return {
    element: el('label', { class: 'field' }, el('span', {}, label), input),
    input,
    update: () => (input.type === 'range' || document.activeElement !== input) && show(),
  };
}

/** A row of buttons of which one is pressed. */
export function choice<T>(
  label: string,
  options: [T, string][],
  read: () => T,
  write: (value: T) => void,
): Part {
  const buttons = options.map(([value, name]) => button({ label: name, onPress: () => write(value) }));
  return {
    element: el(
      'div',
      { class: 'field', role: 'group', 'aria-label': label },
      el('span', {}, label),
      el('div', { class: 'pair' }, ...buttons),
    ),
    update: () => buttons.forEach((control, index) => setPressed(control, options[index][0] === read())),
  };
}

export function group(className: string, ...members: (Part | HTMLElement)[]): Part {
  const parts = members.filter((member): member is Part => 'update' in member);
  return {
    element: el(
      'div',
      { class: className },
      ...members.map((member) => ('update' in member ? member.element : member)),
    ),
    update: () => parts.forEach((part) => part.update()),
  };
}

/** Parts that are made anew only when `keyOf` gives a different answer. */
export function rebuilt(className: string, keyOf: () => unknown, build: () => (Part | HTMLElement)[]): Part {
  let built: { key: unknown; part: Part } | null = null;
  const element = el('div');
  return {
    element,
    update() {
      const key = keyOf();
      if (!built || key !== built.key) {
        const hadFocus = element.contains(document.activeElement);
        // Leaving first lets a field commit while it is still on the page.
        if (hadFocus) element.closest<HTMLElement>('.screen')!.querySelector<HTMLElement>('.board')!.focus();
        built = { key, part: group(className, ...build()) };
        element.replaceChildren(built.part.element);
      }
      built.part.update();
    },
  };
}

export function note(text: string): HTMLElement {
  return el('p', { class: 'muted note' }, text);
}
