import './status-bar.css';
import { picture } from '../../art/picture';
import { paintShield } from '../../art/shields';
import type { ShieldNumber } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { QUARTERS } from '../../maze/quarters';
import { activeShieldNumber, isAlive, isExitOpen, movesLeft } from '../../maze/status';
import { MAP_QUARTERS, MOVES_USED, type MazeWorld } from '../../maze/world';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { keyPrompt } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { goalText } from './guidance';
import { isSingleRoom } from './single-room';

const FEW_MOVES = 20;
/** A single room counts moves against par, until only this many are left. */
const LIMIT_IN_SIGHT = 50;

/** The bottom bar: the active shield, words or masks, map pieces, and the moves. */
export class StatusBar {
  readonly element: HTMLElement;
  private readonly shields = new Map<ShieldNumber, HTMLElement>();
  private readonly switchButton: HTMLElement;
  private readonly mapButton: HTMLElement;
  private readonly shieldName = el('span', { class: 'shield-name' });
  private readonly goal = el('p', { class: 'goal' });
  private readonly quarters = QUARTERS.map(() => el('i'));
  /** Changing a text node costs less than replacing it, and this one changes at every move. */
  private readonly count = new Text();
  private readonly moves = el('strong', {}, this.count);
  private readonly movesLabel = el('span', { class: 'muted' });
  private shownFor = '';

  constructor(
    private readonly world: MazeWorld,
    keys: InputContext<'switchShields' | 'map'>,
    act: (action: 'switchShields' | 'map') => void,
  ) {
    for (const shield of [1, 2] as const) {
      if (world.shields[shield])
        this.shields.set(
          shield,
          picture((brush) => paintShield(brush, shield, true), 36),
        );
    }
    const barButton = (action: 'switchShields' | 'map', ...content: Node[]): HTMLElement =>
      el(
        'button',
        { type: 'button', class: 'button quiet', onclick: () => act(action) },
        ...content,
        keyPrompt(keys[action]),
      );
    this.switchButton = barButton('switchShields', ...this.shields.values(), this.shieldName);
    this.mapButton = barButton(
      'map',
      el('span', { class: 'quarters' }, ...this.quarters),
      el('span', { class: 'label' }, t('play.action.map')),
    );
    this.switchButton.hidden = isSingleRoom(world.maze) && this.shields.size < 2;
    this.mapButton.hidden = ![...world.maze.grid.join('')].some((glyph) => kindOf(glyph)?.mapPiece);
    const moves = el('p', { class: 'moves-left' }, this.moves, ' ', this.movesLabel);
    this.element = el('div', { class: 'status-bar' }, this.switchButton, this.goal, this.mapButton, moves);
  }

  update(): void {
    const { world } = this;
    const goal = goalText(world);
    const shields = [
      activeShieldNumber(world),
      ...[...this.shields.keys()].map((one) => isAlive(world, one)),
    ];
    const standing = [goal, isExitOpen(world), world.counters[MAP_QUARTERS], ...shields].join();
    // Most moves change nothing but their count.
    if (standing !== this.shownFor) this.updateStanding(goal);
    this.shownFor = standing;
    this.updateMoves();
  }

  private updateStanding(goal: string): void {
    const { world } = this;
    const active = activeShieldNumber(world);
    for (const [shield, image] of this.shields)
      image.dataset.state = shield === active ? 'active' : isAlive(world, shield) ? 'waiting' : 'dead';
    setText(this.shieldName, t('play.status.shield', { shield: String(active) }));
    this.switchButton.ariaLabel = t('play.status.switch', { shield: String(active) });

    setText(this.goal, goal);
    this.goal.classList.toggle('done', isExitOpen(world));
    const held = QUARTERS.filter((quarter, index) =>
      this.quarters[index].classList.toggle('held', (world.counters[MAP_QUARTERS] & quarter) !== 0),
    );
    this.mapButton.ariaLabel = t('play.map.heading', { pieces: held.length });
  }

  private updateMoves(): void {
    const { maze, counters } = this.world;
    const left = movesLeft(this.world);
    const countsUp = isSingleRoom(maze) && left > LIMIT_IN_SIGHT;
    const moves = counters[MOVES_USED];
    const count = String(countsUp ? moves : left);
    if (this.count.data !== count) this.count.data = count;
    setText(
      this.movesLabel,
      countsUp
        ? t('room.againstPar', { moves, par: maze.solution.length })
        : t('play.status.movesLeft', { left }),
    );
    this.moves.classList.toggle('few', left <= FEW_MOVES);
  }
}
