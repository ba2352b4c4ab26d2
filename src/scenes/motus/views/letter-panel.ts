import { ArrowBigLeft, ArrowBigRight } from 'lucide';
import type { Clue } from '../../../motus/clues';
import { moveCursor, PANEL_COLUMNS, PANEL_KEYS } from '../../../motus/panel';
import type { Command } from '../../../motus/round';
import { icon } from '../../../ui/button';
import { el } from '../../../ui/dom';
import type { Heading } from '../../../ui/focus';
import type { Texts } from '../texts';

const STEPS: Record<Heading, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** A to Z and the two arrows. The focus stays on the panel, so that Enter submits wherever the cursor is. */
export class LetterPanel {
  readonly element: HTMLElement;
  private readonly keys: HTMLElement[];
  private cursor = 0;

  constructor(
    private readonly texts: Texts,
    private readonly onCommand: (command: Command) => void,
  ) {
    this.keys = PANEL_KEYS.map((key, index) => this.makeKey(key, index));
    // As an application, it receives the letters that a screen reader would otherwise take as shortcuts.
    const attributes = {
      role: 'application',
      tabindex: 0,
      'aria-label': texts.panel,
      style: `--columns: ${PANEL_COLUMNS}`,
    };
    this.element = el('div', { class: 'motus-keys', ...attributes }, ...this.keys);
    this.placeCursor(0);
  }

  move(heading: Heading): void {
    this.placeCursor(moveCursor(this.cursor, ...STEPS[heading]));
  }

  /** Presses the key under the cursor. */
  take(): void {
    const key = PANEL_KEYS[this.cursor];
    this.onCommand(key === 'submit' || key === 'correct' ? { type: key } : { type: 'pick', letter: key });
  }

  showClues(clues: ReadonlyMap<string, Clue>): void {
    for (const [letter, clue] of clues) {
      const key = this.keys[PANEL_KEYS.indexOf(letter)];
      key.dataset.clue = clue;
      key.setAttribute('aria-description', this.texts.clues[clue]);
    }
  }

  /** Lights the submit arrow for a row that is ready, and marks it for one that would cost the turn. */
  showReadiness(readiness: 'waiting' | 'ready' | 'costly'): void {
    this.keys[PANEL_KEYS.indexOf('submit')].dataset.readiness = readiness;
  }

  private makeKey(key: string, index: number): HTMLElement {
    const onclick = (): void => {
      this.placeCursor(index);
      this.take();
    };
    const attributes = { type: 'button', id: `motus-key-${key}`, tabindex: -1, onclick };
    if (key !== 'submit' && key !== 'correct')
      return el('button', { ...attributes, class: 'motus-tile' }, key.toUpperCase());
    const label = this.texts[key];
    const arrow = icon(key === 'submit' ? ArrowBigRight : ArrowBigLeft);
    return el(
      'button',
      { ...attributes, class: 'motus-tile arrow', 'aria-label': label, title: label },
      arrow,
    );
  }

  private placeCursor(cursor: number): void {
    this.keys[this.cursor].classList.remove('cursor');
    this.cursor = cursor;
    this.keys[cursor].classList.add('cursor');
    this.element.setAttribute('aria-activedescendant', this.keys[cursor].id);
  }
}
