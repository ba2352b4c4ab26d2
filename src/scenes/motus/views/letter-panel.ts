import { ArrowBigLeft, ArrowBigRight } from 'lucide';
import type { Translate } from '../../../messages/translate';
import type { Clue } from '../../../motus/clues';
import type { Way } from '../../../motus/entry';
import { keysOf, type Layout, moveCursor, type PanelKey } from '../../../motus/panel';
import { icon } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { type Heading, HEADING_STEPS } from '../../../ui/focus';

/** The letters and the two arrows. The focus stays on the panel, so that Enter submits wherever the cursor is. */
export class LetterPanel {
  readonly element: HTMLElement;
  private readonly buttons = new Map<string, HTMLElement>();
  private layout: Layout = 'abc';
  private cursor = 'a';

  constructor(
    private readonly t: Translate,
    private readonly onKey: (name: string, way: Way) => void,
  ) {
    for (const { name } of this.keys) this.buttons.set(name, this.makeButton(name));
    // As an application, it receives the letters that a screen reader would otherwise take as shortcuts.
    this.element = el('div', {
      class: 'motus-keys',
      role: 'application',
      tabindex: 0,
      'aria-label': t('motus.panel'),
    });
    this.placeCursor(this.cursor);
  }

  private get keys(): PanelKey[] {
    return keysOf(this.layout);
  }

  arrange(layout: Layout): void {
    this.layout = this.element.dataset.layout = layout;
    for (const { name, row, left, width } of this.keys) {
      const button = this.buttons.get(name)!;
      button.style.gridArea = `${row + 1} / ${left + 1} / span 1 / span ${width}`;
      this.element.append(button);
    }
  }

  move(heading: Heading): void {
    const { keys } = this;
    const { x, y } = HEADING_STEPS[heading];
    const from = keys.findIndex((key) => key.name === this.cursor);
    this.placeCursor(keys[moveCursor(from, x, y, this.layout)].name);
  }

  /** Presses the key under the cursor. */
  take(): void {
    this.onKey(this.cursor, 'gaps');
  }

  showClues(clues: ReadonlyMap<string, Clue>): void {
    for (const [letter, clue] of clues) {
      const button = this.buttons.get(letter)!;
      button.dataset.clue = clue;
      button.setAttribute('aria-description', this.t(`motus.clue.${clue}`));
    }
  }

  /** Lights the submit arrow for a row that is ready, and marks it for one that would cost the turn. */
  showReadiness(readiness: 'waiting' | 'ready' | 'costly'): void {
    this.buttons.get('submit')!.dataset.readiness = readiness;
  }

  private makeButton(name: string): HTMLElement {
    const onclick = (): void => {
      this.placeCursor(name);
      this.onKey(name, 'word');
    };
    const attributes = { type: 'button', id: `motus-key-${name}`, tabindex: -1, onclick };
    if (name !== 'submit' && name !== 'correct')
      return el('button', { ...attributes, class: 'motus-tile', translate: 'no' }, name.toUpperCase());
    const label = this.t(`motus.${name}`);
    const arrow = icon(name === 'submit' ? ArrowBigRight : ArrowBigLeft);
    return el(
      'button',
      { ...attributes, class: 'motus-tile arrow', 'aria-label': label, title: label },
      arrow,
    );
  }

  private placeCursor(name: string): void {
    const button = this.buttons.get(name)!;
    this.buttons.get(this.cursor)!.classList.remove('cursor');
    this.cursor = name;
    button.classList.add('cursor');
    this.element.setAttribute('aria-activedescendant', button.id);
  }
}
