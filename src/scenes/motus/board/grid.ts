import type Phaser from 'phaser';
import { TRIES } from '../../../motus/round';
import { isMotionReduced, settings } from '../../../saves/settings';
import { stage } from '../../stage';
import { ATLAS, paintTiles } from './faces';
import { FRAME, paintSlab, slabCells } from './stone';
import { keepPainted } from './textures';
import { Tile, type TileLook } from './tile';
import type { Timeline } from './timeline';

const SLAB = 'motus-slab';
const SPARKS_A_TILE = 7;
const SPARK_MS = 750;
const GLIDE_MS = 380;

/** The slab and its tiles, fitted to an element's box. */
export class Grid {
  readonly rows: Tile[][];
  private readonly slab: Phaser.GameObjects.Image;
  private readonly whole: Phaser.GameObjects.Container;
  private readonly sparks: Phaser.GameObjects.Container;
  private cell = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly element: HTMLElement,
    private readonly columns: number,
    private readonly timeline: Timeline,
  ) {
    this.slab = scene.add.image(0, 0, '__DEFAULT');
    this.rows = Array.from({ length: TRIES }, () => Array.from({ length: columns }, () => new Tile(scene)));
    this.sparks = scene.add.container();
    this.whole = scene.add.container(0, 0, [
      this.slab,
      ...this.rows.flat().map((tile) => tile.body),
      this.sparks,
    ]);
  }

  layout(): void {
    const { x, y, width, height } = stage.boxOf(this.element);
    const { columns } = this;
    const fitting = Math.min(width / (columns + 2 * FRAME), height / (TRIES + 2 * FRAME));
    const cell = (this.cell = Math.max(1, Math.floor(fitting)));
    const slabSize = 2 * Math.round((cell * slabCells(columns)) / 2);
    paintTiles(this.scene, cell);
    keepPainted(
      this.scene,
      SLAB,
      slabSize,
      () => ({
        slab: (brush) => paintSlab(brush, columns, settings().highContrast),
      }),
      columns,
    );
    this.slab.setTexture(SLAB, 'slab');
    for (const spark of this.sparks.getAll<Phaser.GameObjects.Image>()) spark.setTexture(ATLAS, 'spark');
    this.whole.setPosition(x + Math.round(width / 2), y + Math.round(height / 2));
    this.rows.forEach((tiles, row) =>
      tiles.forEach((tile, place) =>
        tile.place(place * cell - Math.round((columns * cell) / 2), (row - TRIES / 2) * cell, cell),
      ),
    );
  }

  /** Moves smoothly into a box that has just changed, as when the result makes room for itself on a phone. */
  glide(): void {
    const { whole, cell } = this;
    const fromY = whole.y;
    this.layout();
    const [drop, growth] = [fromY - whole.y, cell / this.cell - 1];
    if (cell === 0 || growth === 0 || isMotionReduced()) return;
    const draw = (progress: number): void => {
      const left = (1 - progress) ** 3;
      const { y, height } = stage.boxOf(this.element);
      whole.setY(y + Math.round(height / 2) + drop * left).setScale(1 + growth * left);
    };
    draw(0);
    this.timeline.add(0, GLIDE_MS, draw);
  }

  show(looks: TileLook[][]): void {
    // Until the first layout there is no atlas to show them from.
    if (this.cell === 0) return;
    this.rows.forEach((tiles, row) => tiles.forEach((tile, place) => tile.show(looks[row]?.[place] ?? null)));
    stage.requestFrame();
  }

  /** Throws sparks from a tile. */
  sparkle({ body }: Tile): void {
    for (let count = 0; count < (isMotionReduced() ? 0 : SPARKS_A_TILE); count++) {
      const spark = this.scene.add.image(0, 0, ATLAS, 'spark').setScale(0);
      this.sparks.add(spark);
      const angle = (2 * Math.PI * (count + Math.random())) / SPARKS_A_TILE;
      const reach = 0.7 + Math.random();
      this.timeline.add(0, SPARK_MS, (t) => {
        if (t === 1) return spark.destroy();
        const out = this.cell * reach * (1 - (1 - t) ** 3);
        spark.setScale(0.46 * (1 - t * t)).setAngle(120 * t);
        spark.setPosition(
          body.x + out * Math.cos(angle),
          body.y + out * Math.sin(angle) + this.cell * (t * t - t),
        );
      });
    }
  }
}
