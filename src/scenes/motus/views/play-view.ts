import { Pause } from 'lucide';
import type { Translate } from '../../../messages/translate';
import { isComplete, type Way } from '../../../motus/entry';
import { CLOCK_MARKS, letterClues, marksOf, outcomeOf, type Round, TURN_MS } from '../../../motus/round';
import { MOTUS_PLAY } from '../../../platform/input/contexts/motus';
import { icon, keyPrompt } from '../../../ui/button';
import { el, setChildren, setText } from '../../../ui/dom';
import { describeEntry, describeTurn } from '../wording';
import { legend } from './controls';
import { LetterPanel } from './letter-panel';

/** The HTML of a round: the place for the board, the message, the clock and the letter panel. */
export class PlayView {
  readonly panel: LetterPanel;
  /** Phaser draws in this box. What it holds is the board in words, and its cover. */
  readonly boardBox: HTMLElement;
  readonly controls: HTMLElement;
  private readonly rows: HTMLElement;
  private readonly message = el('p', { class: 'motus-message' });
  private readonly seconds = el('span', { class: 'seconds' });
  private readonly marks = Array.from({ length: CLOCK_MARKS }, () => el('i'));
  private readonly clock = el(
    'div',
    { class: 'motus-clock', role: 'timer' },
    el('span', { class: 'dial' }),
    this.seconds,
    el('span', { class: 'marks' }, ...this.marks),
  );

  constructor(
    private readonly t: Translate,
    onKey: (name: string, way: Way) => void,
  ) {
    this.panel = new LetterPanel(t, onKey);
    this.rows = el('ol', { class: 'visually-hidden', 'aria-label': t('motus.board'), translate: 'no' });
    this.boardBox = el(
      'div',
      { class: 'motus-board' },
      this.rows,
      el('div', { class: 'motus-cover' }, icon(Pause)),
    );
    const prompts = (['take', 'submit', 'correct'] as const).map((action) =>
      el(
        'span',
        {},
        keyPrompt({ ...MOTUS_PLAY[action], keys: [t(`motus.key.${action}`)] }),
        t(`motus.${action}`),
      ),
    );
    this.controls = el(
      'div',
      { class: 'motus-controls' },
      legend(t),
      el('div', { class: 'motus-status' }, this.message, this.clock),
      this.panel.element,
      el('p', { class: 'motus-prompts muted', 'aria-hidden': 'true' }, ...prompts),
    );
  }

  /** With nothing to say, it counts the tries. */
  say(round: Round, text?: string): void {
    const count = outcomeOf(round) ? '' : this.t('motus.turn', { turn: round.turns.length + 1 });
    setText(this.message, text ?? count);
    this.message.dataset.tone = text ? 'warning' : 'count';
  }

  showEntry(round: Round, isCostly: boolean): void {
    const { t } = this;
    const lines = round.turns.map((turn) => describeTurn(t, turn, round.answer));
    if (!outcomeOf(round)) lines.push(describeEntry(t, round));
    setChildren(this.rows, ...lines.map((line) => el('li', {}, line)));
    this.panel.showReadiness(
      isCostly ? 'costly' : isComplete(round.entry) && !outcomeOf(round) ? 'ready' : 'waiting',
    );
  }

  showClues(round: Round): void {
    this.panel.showClues(letterClues(round));
  }

  /** `isExpired` shows the sixth mark, which the round itself never holds: it has gone on to the next turn. */
  showClock(round: Round, isExpired: boolean): void {
    const elapsed = Math.floor((isExpired ? TURN_MS : round.elapsedMs) / 1000);
    const left = TURN_MS / 1000 - elapsed;
    const marks = isExpired ? CLOCK_MARKS : marksOf(round);
    this.marks.forEach((mark, index) => mark.classList.toggle('lit', index < marks));
    this.clock.classList.toggle('off', !round.timeLimit);
    this.clock.classList.toggle('urgent', marks >= CLOCK_MARKS - 1);
    this.clock.style.setProperty('--turned', `${(elapsed * 1000) / TURN_MS}turn`);
    this.clock.ariaLabel = round.timeLimit
      ? this.t('motus.secondsLeft', { seconds: left })
      : this.t('motus.noTimeLimit');
    setText(this.seconds, round.timeLimit ? String(left) : '∞');
  }
}
