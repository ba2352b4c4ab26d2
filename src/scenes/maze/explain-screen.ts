import { ChevronLeft, ChevronRight } from 'lucide';
import type { Game } from '../../game/game';
import { pointOf } from '../../maze/status';
import { turnsOf, type Turn } from '../../maze/turns';
import { narrate, narrateWaking } from '../../messages/narration';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { EXPLAIN } from '../../platform/input/contexts/maze';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { markForeign, mixedText } from '../../ui/mixed-text';
import { BoardOverlay, type BoardHost } from './board-overlay';
import { keysFor } from './keys';

const CAMERA_SUBJECT = 'explained';
const SLOW_MOTION = 0.45;
/** In a great cascade only the first to move are numbered. */
const MOST_BADGES = 99;

/** "Why did that happen?": the last move, one object's turn at a time, with the order of precedence on the board. */
export class ExplainScreen extends BoardOverlay {
  private readonly turns: Turn[];
  /** How many turns have been shown. */
  private shownTurns = 0;
  /** By entity, in the order of each one's first turn. `cell` is where it is after the turns shown. */
  private readonly badges = new Map<number, { element: HTMLElement; from: number; cell: number }>();
  private readonly text = el('p', { class: 'bar-text', 'aria-live': 'polite' });

  constructor(
    private readonly play: Pick<Game, 'world' | 'lastEvents' | 'beforeLastMove'>,
    host: BoardHost,
  ) {
    super('explain', host);
    this.turns = turnsOf(play.lastEvents());
  }

  override get context(): InputContext {
    return keysFor('explain');
  }

  create(): void {
    for (const { actor } of this.turns) {
      if (this.badges.size === MOST_BADGES) break;
      if (!actor || this.badges.has(actor.entity)) continue;
      const element = el(
        'div',
        { class: 'cell-marker', 'aria-hidden': 'true' },
        el('b', {}, String(this.badges.size + 1)),
      );
      this.badges.set(actor.entity, { element, from: actor.cell, cell: actor.cell });
      this.root.append(element);
    }
    const buttons = [
      button({
        label: t('play.back'),
        icon: ChevronLeft,
        binding: EXPLAIN.previous,
        onPress: () => this.onAction('previous'),
      }),
      button({
        label: t('play.next'),
        icon: ChevronRight,
        binding: EXPLAIN.next,
        look: 'primary',
        onPress: () => this.onAction('next'),
      }),
      button({ label: t('play.done'), binding: EXPLAIN.back, onPress: () => this.goBack() }),
    ];
    this.showBar(el('div', {}, this.text, el('div', { class: 'button-row' }, ...buttons)));
    this.board.haste = SLOW_MOTION;
    this.whenClosed(() => {
      this.board.haste = 1;
      this.board.camera.forget(CAMERA_SUBJECT);
      this.board.catchUp();
    });
    this.jumpTo(0);
  }

  override layout(): void {
    for (const { element, cell } of this.badges.values()) {
      if (cell < 0) element.hidden = true;
      else this.cover(element, pointOf(this.play.world, cell));
    }
  }

  protected override tick(): void {
    this.layout();
  }

  override onAction(action: string, isRepeat = false): void {
    if (action === 'previous') {
      this.jumpTo(Math.max(0, this.shownTurns - 1));
    } else if (action !== 'next') {
      super.onAction(action === 'explain' ? 'back' : action);
    } else if (this.shownTurns < this.turns.length) {
      this.board.animate(this.turns[this.shownTurns++].events);
      this.describe();
    } else if (!isRepeat) {
      this.goBack();
    }
  }

  /** Only the picture goes back: the game itself stays after the move. */
  private jumpTo(shownTurns: number): void {
    this.play.beforeLastMove(() => this.board.catchUp());
    this.board.animate(this.turns.slice(0, shownTurns).flatMap(({ events }) => events));
    this.board.playback.skip();
    this.shownTurns = shownTurns;
    this.describe();
  }

  private placeBadges(): void {
    for (const badge of this.badges.values()) badge.cell = badge.from;
    for (const event of this.turns.slice(0, this.shownTurns).flatMap(({ events }) => events)) {
      const badge = 'entity' in event && this.badges.get(event.entity);
      if (badge && event.type === 'moved') badge.cell = event.to;
      if (badge && event.type === 'removed') badge.cell = -1;
    }
  }

  private describe(): void {
    const { world } = this.play;
    const turn: Turn | undefined = this.turns[this.shownTurns - 1];
    const current = turn?.actor && this.badges.get(turn.actor.entity);
    this.placeBadges();
    for (const badge of this.badges.values()) badge.element.classList.toggle('current', badge === current);
    const focus = current && current.cell >= 0 ? current.cell : (turn ?? this.turns[0]).actor?.cell;
    if (focus !== undefined) {
      this.board.camera.follow(CAMERA_SUBJECT);
      this.board.camera.track(CAMERA_SUBJECT, pointOf(world, focus));
    }
    const heading = turn
      ? t('play.explain.step', { step: this.shownTurns, steps: this.turns.length })
      : t('play.explain.before');
    const words = turn
      ? `${narrate(turn, world.maze, markForeign)} ${narrateWaking(turn, world.maze)}`
      : t('play.explain.numbers');
    setChildren(this.text, el('strong', {}, heading), ...mixedText(` ${words}`, this.texts.foreign));
    this.layout();
  }
}
