import type Phaser from 'phaser';
import { paintAtlas } from '../../../art/atlas';
import type { Painter } from '../../../art/brush';
import { settings } from '../../../saves/settings';

/** What each texture was last painted for. Layout runs whenever a dialog closes, far more often than this changes. */
const paintedFor = new Map<string, string>();

/** Paints a texture's frames at `size` device pixels, unless it already has that size, variant and palette. */
export function keepPainted(
  scene: Phaser.Scene,
  key: string,
  size: number,
  painters: () => Record<string, Painter>,
  variant = 0,
): void {
  const wanted = `${size} ${variant} ${settings().highContrast}`;
  if (paintedFor.get(key) === wanted) return;
  paintedFor.set(key, wanted);
  paintAtlas(scene.textures, key, size, new Map(Object.entries(painters())));
}
