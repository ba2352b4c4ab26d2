import { kindOf } from '../../maze/objects';
import type { Point } from '../../maze/maze';
import { cellOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { LOOK } from '../../platform/input/contexts/maze';
import { watchGestures } from '../../platform/input/gestures';
import { playSound } from '../../platform/sound';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { HEADING_STEPS, isHeading } from '../../ui/focus';
import { announce } from '../../ui/messages';
import { setMixedText } from '../../ui/mixed-text';
import { BoardOverlay, type BoardHost } from './board-overlay';
import { keysFor } from './keys';
import { cellSpeech, seenGlyph } from './speech';

/** A cursor that reads out any cell in sight. It costs no moves. */
export class LookScreen extends BoardOverlay {
  private cursor: Point;
  private readonly marker = el('div', { class: 'cell-marker current' });
  private readonly text = el('p', { class: 'bar-text' });

  constructor(
    private readonly world: MazeWorld,
    host: BoardHost,
    private readonly shield: Point,
  ) {
    super('look', host);
    this.cursor = shield;
  }

  override get context(): InputContext {
    return keysFor('look');
  }

  create(): void {
    const surface = el('div', { class: 'touch-surface' });
    watchGestures(surface, {
      tap: (pointer) => this.moveTo(this.board.camera.cellAt(pointer) ?? this.cursor),
    });
    Object.assign(this.root, {
      role: 'application',
      ariaLabel: t('play.look.label'),
    });
    this.root.append(surface, this.marker);
    const next = button({
      label: t('play.look.next'),
      binding: LOOK.nextObject,
      onPress: () => this.onAction('nextObject'),
    });
    const done = button({ label: t('play.done'), binding: LOOK.back, onPress: () => this.goBack() });
    this.showBar(el('div', {}, this.text, el('div', { class: 'button-row' }, next, done)));
    announce(t('play.look.opened'));
    this.moveTo(this.cursor);
  }

  override layout(): void {
    this.cover(this.marker, this.cursor);
  }

  protected override tick(): void {
    this.layout();
  }

  override onAction(action: string): void {
    if (isHeading(action)) {
      const point = {
        x: this.cursor.x + HEADING_STEPS[action].x,
        y: this.cursor.y + HEADING_STEPS[action].y,
      };
      if (this.cellsInSight().some(({ x, y }) => x === point.x && y === point.y)) return this.moveTo(point);
      playSound('refusal');
      announce(t('play.look.edge'));
    } else if (action === 'nextObject') {
      this.moveTo(this.nextObject());
    } else {
      super.onAction(action === 'look' ? 'back' : action);
    }
  }

  /** At least half of each shows, so that the cursor can be seen on it. */
  private cellsInSight(): Point[] {
    const { view, cellsInSight } = this.board.camera;
    const { left, top, right, bottom } = cellsInSight;
    const width = right - left;
    return Array.from({ length: width * (bottom - top) }, (_, index) => ({
      x: left + (index % width),
      y: top + Math.floor(index / width),
    })).filter(
      ({ x, y }) =>
        Math.min(x - view.x, y - view.y, view.x + view.width - x - 1, view.y + view.height - y - 1) >= -0.5,
    );
  }

  /** Objects and marked cells take turns, the nearest to the shield first. */
  private nextObject(): Point {
    const { world } = this;
    const distance = ({ x, y }: Point): number => Math.abs(x - this.shield.x) + Math.abs(y - this.shield.y);
    const objects = this.cellsInSight()
      .filter((point) => {
        const kind = kindOf(seenGlyph(world, cellOf(world, point)));
        return kind ? !kind.wall : this.board.shown.markAt(cellOf(world, point)) !== null;
      })
      .sort((a, b) => distance(a) - distance(b));
    const here = objects.findIndex(({ x, y }) => x === this.cursor.x && y === this.cursor.y);
    return objects[(here + 1) % objects.length] ?? this.cursor;
  }

  private moveTo(point: Point): void {
    this.cursor = point;
    const words = cellSpeech(this.world, this.board.shown, point, this.shield, this.texts);
    setMixedText(this.text, words, this.texts.foreign);
    announce(words, this.texts.foreign);
    this.layout();
  }
}
