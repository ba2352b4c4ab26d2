import './tile-banner.css';
import { lookOf, objectPainter } from '../../art/maze-art';
import { picture } from '../../art/picture';
import { isMotionReduced } from '../../saves/settings';
import { el } from '../../ui/dom';
import { stage } from '../stage';

/** A row of the game's own tiles that fills an element. */
export class TileBanner {
  private readonly row = el('span', { class: 'tile-banner' });
  private paintedFor = '';

  /** With `dropsIn`, the tiles tumble into place when they are first shown. */
  constructor(
    private readonly holder: HTMLElement,
    private readonly glyphs: string,
    private readonly dropsIn: boolean,
  ) {
    holder.append(this.row);
  }

  get isDropping(): boolean {
    return this.row.getAnimations({ subtree: true }).length > 0;
  }

  layout(): void {
    const { row, glyphs } = this;
    const area = stage.boxOf(this.holder);
    const size = Math.max(1, Math.floor(Math.min(area.height, area.width / glyphs.length)));
    const look = { ...lookOf({ hue: 0, title: '', rules: 'xorgramana' }), arrows: false };
    const wanted = JSON.stringify([size, stage.ratio, look]);
    if (wanted === this.paintedFor) return;
    row.classList.toggle('drops', this.dropsIn && this.paintedFor === '' && !isMotionReduced());
    this.paintedFor = wanted;
    row.style.setProperty('--drop', `${-(area.y + area.height) / stage.ratio}px`);
    const tiles = [...glyphs].map((glyph) => picture(objectPainter(glyph, look), size / stage.ratio));
    tiles.forEach((tile, place) => tile.style.setProperty('--place', String(place)));
    row.replaceChildren(...tiles);
  }
}
