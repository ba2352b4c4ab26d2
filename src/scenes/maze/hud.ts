import './room.css';
import {
  CircleHelp,
  Lightbulb,
  Menu,
  Redo2,
  RotateCcw,
  Undo2,
  Volume2,
  VolumeX,
  type IconNode,
} from 'lucide';
import { hueOf } from '../../maze/hue';
import type { Game } from '../../game/game';
import { fatalDamage } from '../../maze/damage';
import { isExitOpen } from '../../maze/status';
import { t } from '../../messages/translate';
import type { InputTarget } from '../../platform/input/context';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el, setChildren, setText } from '../../ui/dom';
import { holdButton } from '../../ui/hold-button';
import { keepToastsClearOf } from '../../ui/messages';
import { mixedText, setMixedText, unmarked } from '../../ui/mixed-text';
import type { MazeCamera } from '../board/camera';
import type { Box } from '../stage';
import { placeCards, type CardPlace } from './card-place';
import { clueText, longestClue } from './clues';
import { shieldPoint, tipText } from './guidance';
import { actionName, mazeKeys } from './keys';
import { textsOf, type MazeTexts } from './maze-texts';
import { isSingleRoom } from './single-room';
import { StatusBar } from './status-bar';
import { TipCard } from './tip-card';
import { touchPad } from './touch-pad';
import type { Visit } from './visit';

const DEVICES = ['keyboard', 'touch', 'gamepad'] as const;

/** The HTML around and over the board. */
export class Hud {
  /** The camera fills this. */
  readonly board = el('div', { class: 'board' });
  /** Cards that float over the board, on the side away from the shield. */
  readonly cards = el('div', { class: 'cards' });
  private readonly tip = new TipCard(() => this.board.focus({ preventScroll: true }));
  private readonly damage = el('p', { class: 'card alarm', role: 'alert' });
  private readonly clue = el('p', { class: 'clue', 'aria-live': 'polite' });
  private readonly controls = el(
    'p',
    { class: 'card' },
    ...DEVICES.map((device) => el('span', { class: `for-${device}` }, t(`play.firstSteps.${device}`))),
  );
  /** Lies over a single room, and casts the light of its walls around it. */
  private readonly halo = el('div', { class: 'halo' });
  private readonly texts: MazeTexts;
  private status!: StatusBar;
  private builtFor = '';
  private cardPlace: CardPlace = { side: 'below', room: -1 };
  /** Measured at each layout, since measuring in each frame is slow. */
  private boardBox: Box = new DOMRect();

  constructor(
    private readonly root: HTMLElement,
    private readonly game: Pick<Game, 'world' | 'status' | 'isUntouched'>,
    private readonly visit: Visit,
    private readonly target: InputTarget,
    /** A card with a place of its own, until it removes itself. */
    private lesson: HTMLElement | null,
  ) {
    this.texts = textsOf(visit);
    root.classList.toggle('single-room', isSingleRoom(visit.maze));
    root.style.setProperty('--hue', String(visit.material?.hue ?? hueOf(visit.maze)));
    this.cards.append(this.damage, this.tip.text, this.tip.opener, this.controls);
    const markLong = new ResizeObserver((entries) => {
      for (const { target } of entries)
        target.classList.toggle('is-long', target.scrollHeight > target.clientHeight + 1);
    });
    for (const card of this.cards.children) markLong.observe(card);
    // Where the cards head a column that scrolls, a new one must be seen.
    new ResizeObserver(() => this.cards.parentElement?.scrollTo(0, 0)).observe(this.cards);
  }

  close(): void {
    this.tip.close();
  }

  layout(): void {
    this.build();
    this.boardBox = this.board.getBoundingClientRect();
  }

  /** Builds the controls, and builds them again when a setting that they show has changed. */
  private build(): void {
    const { keys: rebound, muted, touchPad: hasPad } = settings();
    const shown = JSON.stringify([rebound, muted, hasPad]);
    if (shown === this.builtFor) return;
    if (this.builtFor && !this.lesson?.isConnected) this.lesson = null;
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
    this.root.classList.toggle('has-pad', hasPad);
    setChildren(
      this.root,
      tool('pause', Menu),
      this.heading(),
      this.halo,
      this.board,
      this.notes(),
      el(
        'div',
        { class: 'tools' },
        tool('undo', Undo2),
        tool('redo', Redo2),
        tool('restart', RotateCcw),
        tool('hint', Lightbulb),
      ),
      el(
        'div',
        { class: 'switches' },
        tool('mute', muted ? VolumeX : Volume2, t(muted ? 'play.soundOn' : 'play.action.mute')),
        tool('help', CircleHelp),
      ),
      hasPad && touchPad(this.target),
      this.status.element,
    );
    this.root.querySelector<HTMLElement>(`[data-action="${focusedAction}"]`)?.focus();
    this.update();
  }

  private heading(): HTMLElement {
    const { entry, maze, subtitle } = this.visit;
    const isNumbered = entry && entry.set !== 'imported';
    const title = this.texts.shown(maze.title);
    const text = isNumbered ? t('menu.numbered', { number: entry.key, title }) : title;
    return el(
      'h1',
      {},
      ...mixedText(text, this.texts.foreign),
      subtitle && el('small', { class: 'muted' }, ` ${subtitle}`),
    );
  }

  /** The running text. Each part scrolls if it is too long, and on a phone on its side they share one column. */
  private notes(): HTMLElement {
    const { maze } = this.game.world;
    const { texts } = this;
    const longest = this.visit.task?.text ?? unmarked(longestClue(this.game.world, texts));
    const clueBox = { class: 'clue-box', tabindex: 0, 'data-longest': longest };
    return el(
      'div',
      { class: 'notes' },
      this.cards,
      maze.words.length > 0 && el('div', clueBox, this.clue),
      maze.hint &&
        el('p', { class: 'maze-hint', tabindex: 0 }, ...mixedText(texts.shown(maze.hint), texts.foreign)),
      this.lesson,
    );
  }

  update(): void {
    const { world } = this.game;
    const damage = fatalDamage(world);
    this.status.update();
    // The first maze of a set says how to move, until the player has.
    this.controls.hidden = this.visit.entry?.key !== '1' || !this.game.isUntouched;
    const task = isExitOpen(world) ? undefined : this.visit.task;
    this.clue.dataset.label = task?.label ?? t('shell.clue');
    const { texts } = this;
    const tip = damage || this.game.status !== 'playing' ? '' : tipText(world);
    setMixedText(this.clue, task?.text ?? clueText(world, texts), texts.foreign);
    this.tip.show(texts.shown(tip), texts.foreign);
    setText(this.damage, damage ? t(`play.damage.${damage}`) : '');
  }

  private placeHalo({ x, y, width, height }: Box): void {
    this.lesson?.style.setProperty('--room-left', `${x}px`);
    Object.assign(this.halo.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  /** Keeps cards and messages off the active shield, and cards off the whole maze where there is room. */
  keepClear(camera: MazeCamera): void {
    const { world } = this.game;
    const point = shieldPoint(world);
    if (!point) return;
    const shield = camera.restingPlaceOf({ ...point, width: 1, height: 1 });
    const maze = camera.restingPlaceOf({ x: 0, y: 0, width: world.width, height: world.height });
    keepToastsClearOf(shield);
    if (this.root.classList.contains('single-room')) this.placeHalo(maze);
    const { side, room } = placeCards(this.boardBox, maze, shield, this.cardPlace.side);
    if (side !== this.cardPlace.side) this.cards.dataset.side = side;
    if (room !== this.cardPlace.room) this.cards.style.setProperty('--room', `${room}px`);
    this.cardPlace = { side, room };
  }
}
