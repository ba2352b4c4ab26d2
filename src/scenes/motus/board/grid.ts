import type Phaser from 'phaser';
import { paintAtlas } from '../../../art/atlas';
import { TRIES } from '../../../motus/round';
import { WORD_LENGTH } from '../../../motus/words';
import { isMotionReduced, settings } from '../../../saves/settings';
import { stage } from '../../stage';
import { ATLAS, paintTiles } from './faces';
import { FRAME, paintSlab, SLAB_CELLS } from './stone';
import { Tile, type TileLook } from './tile';
import type { Timeline } from './timeline';

const SLAB = 'motus-slab';
const SPARKS_A_TILE = 7;
const SPARK_MS = 650;

/** The slab and its tiles, fitted to an element's box. */
export class Grid {
  readonly rows: Tile[][];
  private readonly slab: Phaser.GameObjects.Image;
  private cell = 0;
  private paintedAs = '';

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly element: HTMLElement,
  ) {
    this.slab = scene.add.image(0, 0, '__DEFAULT').setOrigin(0);
    this.rows = Array.from({ length: TRIES }, () =>
      Array.from({ length: WORD_LENGTH }, () => new Tile(scene)),
    );
  }

  layout(): void {
    const { x, y, width, height } = stage.boxOf(this.element);
    const { highContrast } = settings();
    const cell = (this.cell = Math.max(1, Math.floor(Math.min(width, height) / (WORD_LENGTH + 2 * FRAME))));
    const slabSize = Math.round(cell * SLAB_CELLS);
    paintTiles(this.scene.textures, cell);
    if (this.paintedAs !== `${cell} ${highContrast}`) {
      this.paintedAs = `${cell} ${highContrast}`;
      paintAtlas(
        this.scene.textures,
        SLAB,
        slabSize,
        new Map([['slab', (brush) => paintSlab(brush, highContrast)]]),
      );
    }
    const corner = (size: number): [number, number] => [
      x + Math.round((width - size) / 2),
      y + Math.round((height - size) / 2),
    ];
    const [left, top] = corner(cell * WORD_LENGTH);
    this.slab.setTexture(SLAB, 'slab').setPosition(...corner(slabSize));
    this.rows.forEach((tiles, row) =>
      tiles.forEach((tile, place) => tile.place(left + place * cell, top + row * cell, cell)),
    );
  }

  show(looks: TileLook[][]): void {
    // Until the first layout there is no atlas to show them from.
    if (this.cell === 0) return;
    this.rows.forEach((tiles, row) => tiles.forEach((tile, place) => tile.show(looks[row]?.[place] ?? null)));
    stage.requestFrame();
  }

  /** Throws sparks from a tile. */
  sparkle(timeline: Timeline, { body: { x, y } }: Tile): void {
    for (let count = 0; count < (isMotionReduced() ? 0 : SPARKS_A_TILE); count++) {
      const spark = this.scene.add.image(x, y, ATLAS, 'spark').setScale(0);
      const angle = (2 * Math.PI * (count + Math.random())) / SPARKS_A_TILE;
      const reach = this.cell * (0.7 + Math.random());
      timeline.add(0, SPARK_MS, (t) => {
        if (t === 1) return spark.destroy();
        const out = reach * (1 - (1 - t) ** 3);
        // The atlas is painted afresh if the window changes size in mid-flight.
        spark
          .setTexture(ATLAS, 'spark')
          .setScale(0.36 * (1 - t * t))
          .setAngle(120 * t);
        spark.setPosition(x + out * Math.cos(angle), y + out * Math.sin(angle) + this.cell * (t * t - t));
      });
    }
  }
}
