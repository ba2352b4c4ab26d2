import type Phaser from 'phaser';
import { box, clipped, isolated, UNIT, type Painter } from './brush';
import { keptCanvas } from './canvas';

/** Empty pixels around each frame, so that a scaled picture never samples its neighbour. */
const GUTTER = 2;

/** Square pictures of `size` device pixels, on one canvas. */
export interface Atlas {
  canvas: HTMLCanvasElement;
  size: number;
  frames: { name: string; x: number; y: number }[];
}

export function atlasOf(size: number, painters: ReadonlyMap<string, Painter>): Atlas {
  const columns = Math.ceil(Math.sqrt(painters.size));
  const pitch = size + GUTTER * 2;
  const frames = [...painters].map(([name, painter], index) => ({
    name,
    painter,
    x: (index % columns) * pitch + GUTTER,
    y: Math.floor(index / columns) * pitch + GUTTER,
  }));
  const canvas = keptCanvas(columns * pitch, Math.ceil(painters.size / columns) * pitch, (brush) => {
    for (const { painter, x, y } of frames) {
      clipped(brush, box(x, y, size, size), () => {
        brush.setTransform(size / UNIT, 0, 0, size / UNIT, x, y);
        isolated(brush, () => painter(brush));
      });
    }
  });
  return { canvas, size, frames };
}

/**
 * Makes a texture with a frame named for each picture. It replaces any texture of the same key, so game objects that
 * showed the old one must be given their frames again.
 */
export function addAtlas(
  textures: Phaser.Textures.TextureManager,
  key: string,
  { canvas, size, frames }: Atlas,
): Phaser.Textures.Texture {
  if (textures.exists(key)) textures.remove(key);
  // `addCanvas` would keep a second copy of every pixel, for reading back.
  const texture = textures.addImage(key, canvas as unknown as HTMLImageElement)!;
  for (const { name, x, y } of frames) texture.add(name, 0, x, y, size, size);
  return texture;
}

export function paintAtlas(
  textures: Phaser.Textures.TextureManager,
  key: string,
  size: number,
  painters: ReadonlyMap<string, Painter>,
): Phaser.Textures.Texture {
  return addAtlas(textures, key, atlasOf(size, painters));
}
