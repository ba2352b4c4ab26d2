import type Phaser from 'phaser';
import { el } from '../../../ui/dom';
import { stage } from '../../stage';
import { type Face, paintTiles } from './faces';
import { MOTIONS, move } from './motions';
import { Tile } from './tile';
import { Timeline } from './timeline';

const NAME = 'motus';
const FACES: Face[] = ['g', 'b', 'plain', 'b', 'g'];
const STAGGER_MS = 70;

/** The game's name in its own tiles, drawn wherever `element` lies. */
export class Logo {
  readonly element = el('div', { class: 'motus-logo' });
  readonly timeline = new Timeline();
  private readonly tiles: Tile[];
  private turned = NAME.length;

  constructor(private readonly scene: Phaser.Scene) {
    this.tiles = FACES.map(() => new Tile(scene));
  }

  flipIn(): void {
    this.turned = 0;
    this.tiles.forEach((tile, index) => {
      move(this.timeline, tile, MOTIONS.flip, index * STAGGER_MS);
      this.timeline.after(index * STAGGER_MS + MOTIONS.flip.ms / 2, () => {
        this.turned++;
        this.show();
      });
    });
  }

  layout(): void {
    const { x, y, width } = stage.boxOf(this.element);
    const size = Math.floor(width / NAME.length);
    if (size > 0) paintTiles(this.scene, size);
    this.tiles.forEach((tile, index) => tile.place(x + index * size, y, size));
    this.show();
  }

  private show(): void {
    const isShown = this.element.offsetWidth > 0;
    this.tiles.forEach((tile, index) =>
      tile.show(isShown ? { face: index < this.turned ? FACES[index] : 'plain', letter: NAME[index] } : null),
    );
  }
}
