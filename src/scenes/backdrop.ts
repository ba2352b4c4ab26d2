import type Phaser from 'phaser';
import { addAtlas, type Atlas } from '../art/atlas';
import { backdropAtlas, backdropFrame } from '../art/backdrop';
import { settings } from '../saves/settings';
import { TileLayer } from './board/tile-layer';
import { stage } from './stage';

const KEY = 'backdrop';

let added: Atlas | undefined;

/** A dim stone maze behind a screen's HTML. */
export class Backdrop {
  private layer: TileLayer | null = null;

  constructor(private readonly scene: Phaser.Scene) {}

  layout(): void {
    this.layer?.blitter.destroy();
    this.layer = null;
    if (settings().highContrast) return;
    const atlas = backdropAtlas(stage.ratio);
    if (atlas !== added) addAtlas(this.scene.textures, KEY, (added = atlas));
    const { size } = atlas;
    this.layer = new TileLayer(this.scene, KEY, backdropFrame);
    this.layer.fill(
      { left: 0, top: 0, right: Math.ceil(stage.width / size), bottom: Math.ceil(stage.height / size) },
      size,
    );
  }
}
