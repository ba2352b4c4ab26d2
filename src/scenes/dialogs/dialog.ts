import { tOverScreen } from '../../messages/languages';
import { button, type ButtonSpec } from '../../ui/button';
import { el, type Child } from '../../ui/dom';
import { mixedText, unmarked } from '../../ui/mixed-text';
import { Screen } from '../screen';
import { stage } from '../stage';

/** A panel above the screen beneath, which stays in sight. Open one with `stage.push`. */
export abstract class Dialog extends Screen {
  override readonly isOverlay = true;
  /** The language of the parts of the heading that `markForeign` made. */
  protected readonly foreign?: string;

  /** Fills the screen with a panel. A click beside the panel goes back. */
  protected showPanel(heading: string, ...content: Child[]): HTMLElement {
    const attributes = {
      class: 'panel dialog',
      role: 'dialog',
      'aria-modal': 'true',
      'aria-label': unmarked(heading),
    };
    const panel = el('div', attributes, el('h2', {}, ...mixedText(heading, this.foreign)), ...content);
    this.root.classList.add('backdrop');
    this.root.replaceChildren(panel);
    // A handler that returned false would cancel every click in the panel.
    this.root.onclick = (event) => void (event.target === this.root && this.onBackdrop());
    return panel;
  }

  protected onBackdrop(): void {
    this.goBack();
  }
}

export interface Question {
  heading: string;
  body?: Child[];
  /** The first has the focus. Choosing one closes the dialog before its `onPress`, and Esc just closes it. */
  answers: (Omit<ButtonSpec, 'onPress'> & { onPress?: () => void })[];
  language?: string;
}

class QuestionDialog extends Dialog {
  constructor(private readonly question: Question) {
    super('dialog');
  }

  create(): void {
    const { heading, body = [], answers, language } = this.question;
    const buttons = answers.map((answer) =>
      button({
        ...answer,
        onPress: () => {
          stage.pop();
          answer.onPress?.();
        },
      }),
    );
    const text = el(
      'div',
      { class: 'dialog-body scrolls' },
      ...body.map((part) => (typeof part === 'string' ? el('p', {}, part) : part)),
    );
    const panel = this.showPanel(heading, text, el('div', { class: 'button-row' }, ...buttons));
    if (language) panel.lang = language;
  }
}

export function ask(question: Question): void {
  stage.push(new QuestionDialog(question));
}

export function tell(heading: string, ...body: Child[]): void {
  ask({ heading, body, answers: [{ label: tOverScreen('shell.ok'), look: 'primary' }] });
}
