import Phaser from 'phaser';
import { ChunkedSurface } from './chunked-surface';
import type { Layer, Surface } from './surface';
import { TileLayer } from './tile-layer';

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
): Surface {
  return scene.renderer.type === Phaser.WEBGL
    ? batchedSurface(scene, atlas, tileSize, layers)
    : new ChunkedSurface(scene, scene.textures.get(atlas), tileSize, layers);
}
