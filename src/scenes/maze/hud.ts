import {
  CircleHelp,
  Lightbulb,
  ListOrdered,
  Maximize,
  Menu,
  Redo2,
  RotateCcw,
  ScanEye,
  Undo2,
  Volume2,
  VolumeX,
  type IconNode,
} from 'lucide';
import type { Game } from '../../game/game';
import { fatalDamage } from '../../maze/damage';
import { t } from '../../messages/translate';
import type { InputTarget } from '../../platform/input/context';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el, setChildren, setText } from '../../ui/dom';
import { clueText, tipText } from './guidance';
import { actionName, mazeKeys } from './keys';
import { StatusBar } from './status-bar';
import { holdButton, touchPad } from './touch-pad';

const DEVICES = ['keyboard', 'touch', 'gamepad'] as const;

/** The HTML around and over the board. */
export class Hud {
  /** The camera fills this. */
  readonly board = el('div', { class: 'board' });
  /** Cards that float over the board, on the side away from the shield. */
  readonly cards = el('div', { class: 'cards' });
  private readonly tip = el('p', { class: 'card tip', role: 'status' });
  private readonly damage = el('p', { class: 'card alarm', role: 'alert' });
  private readonly clue = el('p', { class: 'clue', 'aria-live': 'polite' });
  private readonly controls = el(
    'p',
    { class: 'card' },
    ...DEVICES.map((device) => el('span', { class: `for-${device}` }, t(`play.firstSteps.${device}`))),
  );
  private status!: StatusBar;
  private builtFor = '';
  private areCardsAbove = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly game: Pick<Game, 'world' | 'status' | 'isUntouched'>,
    private readonly heading: string,
    /** The first maze of a set says how to move, until the player has. */
    private readonly isFirstMaze: boolean,
    private readonly target: InputTarget,
  ) {
    this.cards.append(this.damage, this.tip, this.controls);
  }

  /** Builds the controls, and builds them again when a setting that they show has changed. */
  layout(): void {
    const { keys: rebound, muted, touchPad: hasPad } = settings();
    const shown = JSON.stringify([rebound, muted, hasPad]);
    if (shown === this.builtFor) return;
    this.builtFor = shown;

    const keys = mazeKeys();
    const act = (action: MazeAction): void => this.target.onAction(action, false);
    const tool = (action: MazeAction, icon: IconNode, label = actionName(action)): HTMLElement => {
      const spec = { label, icon, look: 'icon', binding: keys[action] } as const;
      const element = keys[action].repeats
        ? holdButton(this.target, action, spec)
        : button({ ...spec, onPress: () => act(action) });
      element.dataset.action = action;
      return element;
    };
    const { world } = this.game;
    const focusedAction = (document.activeElement as HTMLElement | null)?.dataset?.action;
    this.status = new StatusBar(world, keys, act);
    this.root.classList.toggle('has-clues', world.words.length > 0);
    setChildren(
      this.root,
      tool('pause', Menu),
      el('h1', {}, this.heading),
      el('p', { class: 'maze-hint', title: world.maze.hint }, world.maze.hint),
      el(
        'div',
        { class: 'tools' },
        tool('undo', Undo2),
        tool('redo', Redo2),
        tool('restart', RotateCcw),
        tool('explain', ListOrdered),
        tool('look', ScanEye),
        tool('hint', Lightbulb),
      ),
      el(
        'div',
        { class: 'switches' },
        tool('mute', muted ? VolumeX : Volume2, t(muted ? 'play.soundOn' : 'play.action.mute')),
        document.fullscreenEnabled && tool('fullScreen', Maximize),
        tool('help', CircleHelp),
      ),
      this.board,
      this.cards,
      hasPad && touchPad(this.target),
      this.clue,
      this.status.element,
    );
    this.root.querySelector<HTMLElement>(`[data-action="${focusedAction}"]`)?.focus();
    this.update();
  }

  update(): void {
    const { world } = this.game;
    const damage = fatalDamage(world);
    this.status.update();
    this.controls.hidden = !this.isFirstMaze || !this.game.isUntouched;
    setText(this.clue, clueText(world));
    setText(this.tip, damage || this.game.status !== 'playing' ? '' : tipText(world));
    setText(this.damage, damage ? t(`play.damage.${damage}`) : '');
  }

  /** `share` is how far down the view the shield is, from 0 to 1. The gap between the limits keeps the cards from hopping. */
  keepCardsClearOf(share: number): void {
    const areAbove = share > (this.areCardsAbove ? 0.4 : 0.6);
    if (areAbove !== this.areCardsAbove) this.areCardsAbove = this.cards.classList.toggle('above', areAbove);
  }
}
