import Phaser from 'phaser';
import { ChunkedSurface } from './chunked-surface';
import { TileLayer, type CellRange } from './tile-layer';

/** One layer of what is at rest: a frame of the atlas or none for each cell, and how strongly it is drawn. */
export interface Layer {
  frameAt(x: number, y: number): string | null;
  opacity(): number;
}

/** Shows a stack of layers. */
export interface Surface {
  /** `nearby` is `range` with a margin. */
  fill(range: CellRange, nearby: CellRange): void;
  /** Uses a frame in which nothing has changed to get ready for what lies in `nearby`. */
  prepare?(nearby: CellRange): void;
  destroy(): void;
}

/** Draws every cell in every frame, which WebGL does in one batch. */
function batchedSurface(
  scene: Phaser.Scene,
  atlas: string,
  tileSize: number,
  layers: readonly Layer[],
): Surface {
  const tiles = layers.map(({ frameAt }) => new TileLayer(scene, atlas, frameAt));
  return {
    fill: (range) =>
      tiles.forEach((tile, index) => {
        const opacity = layers[index].opacity();
        tile.blitter.setAlpha(opacity).setVisible(opacity > 0);
        if (opacity > 0) tile.fill(range, tileSize);
      }),
    destroy: () => tiles.forEach(({ blitter }) => blitter.destroy()),
  };
}

export function createSurface(
  scene: Phaser.Scene,
  atlas: string,
  tileSize: number,
  layers: readonly Layer[],
  whole: CellRange,
): Surface {
  return scene.renderer.type === Phaser.WEBGL
    ? batchedSurface(scene, atlas, tileSize, layers)
    : new ChunkedSurface(scene, scene.textures.get(atlas), tileSize, layers, whole);
}
