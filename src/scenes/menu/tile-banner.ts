import type Phaser from 'phaser';
import { paintAtlas } from '../../art/atlas';
import { lookOf, objectPainter } from '../../art/maze-art';
import { isMotionReduced } from '../../saves/settings';
import { stage } from '../stage';

const DROP_MS = 420;
const DROP_STAGGER_MS = 45;

/** A row of the game's own tiles that fills an element. */
export class TileBanner {
  private tiles: Phaser.GameObjects.Image[] = [];
  private placedIn = '';

  /** With `dropsIn`, the tiles tumble into place when they are first shown. */
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly glyphs: string,
    private dropsIn: boolean,
  ) {}

  layout(element: HTMLElement): void {
    const { scene, glyphs } = this;
    const area = stage.boxOf(element);
    if (JSON.stringify(area) === this.placedIn) return;
    this.placedIn = JSON.stringify(area);
    scene.tweens.killTweensOf(this.tiles);
    for (const tile of this.tiles) tile.destroy();

    const size = Math.max(1, Math.floor(Math.min(area.height, area.width / glyphs.length)));
    const look = { ...lookOf({ hue: 0, title: '', rules: 'xorgramana' }), arrows: false };
    const key = `banner ${glyphs}`;
    paintAtlas(
      scene.textures,
      key,
      size,
      new Map([...glyphs].map((glyph) => [glyph, objectPainter(glyph, look)])),
    );
    const left = area.x + ((area.width - size * glyphs.length) >> 1);
    const top = area.y + ((area.height - size) >> 1);
    this.tiles = [...glyphs].map((glyph, index) =>
      scene.add
        .image(left + index * size, top, key, glyph)
        .setOrigin(0)
        .setDepth(1),
    );
    if (this.dropsIn && !isMotionReduced()) {
      this.tiles.forEach((tile, index) =>
        scene.tweens.add({
          targets: tile.setY(-size),
          y: top,
          delay: index * DROP_STAGGER_MS,
          duration: DROP_MS,
          ease: 'Bounce.easeOut',
        }),
      );
    }
    this.dropsIn = false;
  }
}
