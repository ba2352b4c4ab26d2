import './object-tip.css';
import type { Game } from '../../game/game';
import type { Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { cellOf } from '../../maze/status';
import type { Offset } from '../../platform/input/gestures';
import { el, setChildren } from '../../ui/dom';
import { mixedText } from '../../ui/mixed-text';
import type { Board } from '../board/board';
import { stage } from '../stage';
import type { MazeTexts } from './maze-texts';
import { describeObject, seenGlyph } from './speech';

/** How long a mouse rests on an object before it is described. */
const HOVER_MS = 550;
const MARGIN_CSS_PIXELS = 8;

/** Says what an object does, beside it, when it is pointed at or long-pressed. */
export class ObjectTip {
  private readonly element = el('p', { class: 'object-tip', role: 'tooltip' });
  private timer = 0;

  constructor(
    private readonly surface: HTMLElement,
    private readonly game: Pick<Game, 'world' | 'changed'>,
    private readonly board: Board,
    private readonly texts: MazeTexts,
  ) {
    surface.addEventListener('pointermove', ({ pointerType, buttons, clientX: x, clientY: y }) => {
      if (pointerType !== 'mouse' || buttons !== 0) return;
      this.hide();
      this.timer = window.setTimeout(() => this.show({ x, y }), HOVER_MS);
    });
    surface.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && this.hide());
    surface.addEventListener('pointerdown', () => this.hide());
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    game.changed.listen(() => this.hide());
  }

  /** Returns false if there is nothing to describe there. */
  show(pointer: Offset): boolean {
    const { world } = this.game;
    const point = this.board.camera.cellAt(pointer);
    const cell = point ? cellOf(world, point) : -1;
    const glyph = point && seenGlyph(world, cell);
    if (!point || !glyph || !kindOf(glyph) || kindOf(glyph)!.wall) return false;
    const { name, behaviour } = describeObject(world, cell, this.texts);
    setChildren(this.element, el('strong', {}, name), el('br'), ...mixedText(behaviour, this.texts.foreign));
    this.surface.append(this.element);
    this.place(point);
    return true;
  }

  hide(): void {
    clearTimeout(this.timer);
    this.element.remove();
  }

  /** Above the cell, clear of a finger, or below it where there is no room. */
  private place({ x, y }: Point): void {
    const { view, box, tileSize } = this.board.camera;
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const size = tileSize / stage.ratio;
    const left = box.x / stage.ratio + (x + 0.5 - view.x) * size - width / 2;
    const top = box.y / stage.ratio + (y - view.y) * size;
    const above = top - height - MARGIN_CSS_PIXELS;
    const within = Math.max(MARGIN_CSS_PIXELS, Math.min(innerWidth - width - MARGIN_CSS_PIXELS, left));
    this.element.style.translate = `${within}px ${above >= 0 ? above : top + size + MARGIN_CSS_PIXELS}px`;
  }
}
