import type Phaser from 'phaser';
import { overlaps, type Area } from '../../../editor/area';
import { sizeOf } from '../../../editor/grid';
import type { CellFrames, Stamps } from './stamps';

/** Small enough to draw one within a frame of panning, and large enough that a screenful is few. */
const PATCH_PIXELS = 256;
const PATCH_CELLS = 16;

/** Where the maze lies in the view: its top-left corner and the side of a cell, in whole device pixels. */
export interface Placing {
  x: number;
  y: number;
  scale: number;
}

let patchesMade = 0;

/** A block of cells in one texture. */
class Patch {
  readonly image: Phaser.GameObjects.Image;
  private readonly brush: CanvasRenderingContext2D;
  private readonly drawn: string[] = [];
  private drawnFrom: CellFrames | null = null;

  constructor(
    scene: Phaser.Scene,
    private readonly stamps: Stamps,
    readonly cells: Area,
  ) {
    const canvas = document.createElement('canvas');
    canvas.width = cells.width * stamps.size;
    canvas.height = cells.height * stamps.size;
    this.brush = canvas.getContext('2d', { alpha: false })!;
    const key = `editor patch ${++patchesMade}`;
    const { textures } = scene;
    textures.addImage(key, canvas as unknown as HTMLImageElement);
    this.image = scene.add.image(0, 0, key).setOrigin(0).setVisible(false);
    this.image.once('destroy', () => textures.remove(key));
  }

  get isDrawn(): boolean {
    return this.drawnFrom !== null;
  }

  /** Draws the cells that look different from last time. Returns false if the deadline came first. */
  update(frames: CellFrames, deadline: number): boolean {
    const { cells, stamps, brush, drawn, drawnFrom } = this;
    const { maze } = frames;
    if (maze === drawnFrom?.maze) return true;
    const old = drawnFrom && frames.differsOnlyByCells(drawnFrom) ? drawnFrom.maze.grid : null;
    let hasChanged = !drawnFrom;
    for (let row = 0; row < cells.height; row++) {
      const y = cells.y + row;
      // A wall's shape and shadow depend on the rows beside it.
      if (old && [y - 1, y, y + 1].every((near) => old[near] === maze.grid[near])) continue;
      for (let column = 0; column < cells.width; column++) {
        const names = frames.at(cells.x + column, y);
        const look = names.length === 1 ? names[0] : names.join('\n');
        if (drawn[row * cells.width + column] === look) continue;
        drawn[row * cells.width + column] = look;
        for (const name of names) brush.drawImage(stamps.get(name), column * stamps.size, row * stamps.size);
        hasChanged = true;
        if (deadline < Infinity && performance.now() > deadline) return false;
      }
    }
    this.drawnFrom = frames;
    if (hasChanged) this.image.texture.source[0].update();
    return true;
  }
}

/**
 * A maze drawn at one scale, in patches. All 16,384 cells of the largest maze can be in sight at once, which is too
 * many to draw one by one in every frame.
 */
export class Sheet {
  private readonly patches = new Map<number, Patch>();

  constructor(
    private readonly scene: Phaser.Scene,
    readonly stamps: Stamps,
  ) {}

  /** The side of a patch, in cells. */
  get side(): number {
    return Math.min(PATCH_CELLS, Math.ceil(PATCH_PIXELS / this.stamps.size));
  }

  /** Draws the patches that touch `area`. Returns false if the deadline came first. */
  cover(frames: CellFrames, area: Area, deadline: number): boolean {
    const { width, height } = sizeOf(frames.maze);
    const { side, patches } = this;
    const first = (edge: number): number => Math.max(0, Math.floor(edge / side) * side);
    for (let y = first(area.y); y < Math.min(height, area.y + area.height); y += side) {
      for (let x = first(area.x); x < Math.min(width, area.x + area.width); x += side) {
        const key = y * width + x;
        if (patches.get(key)?.isDrawn) continue;
        if (!patches.has(key)) {
          const cells = { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
          patches.set(key, new Patch(this.scene, this.stamps, cells));
        }
        if (!patches.get(key)!.update(frames, deadline)) return false;
      }
    }
    return true;
  }

  /** Destroys the patches that do not touch `area`. */
  trim(area: Area): void {
    for (const [key, { image, cells }] of this.patches) {
      if (overlaps(cells, area)) continue;
      image.destroy();
      this.patches.delete(key);
    }
  }

  /** Shows the patches that have been drawn and are `inSight`, up to date and at any scale. */
  show(frames: CellFrames, { x, y, scale }: Placing, inSight: Area, depth: number): void {
    for (const patch of this.patches.values()) {
      const { image, cells } = patch;
      image.setVisible(patch.isDrawn && overlaps(cells, inSight));
      if (!image.visible) continue;
      patch.update(frames, Infinity);
      image.setPosition(x + cells.x * scale, y + cells.y * scale).setScale(scale / this.stamps.size);
      // Setting a depth sorts the whole scene again.
      if (image.depth !== depth) image.setDepth(depth);
    }
  }

  hide(): void {
    for (const { image } of this.patches.values()) image.setVisible(false);
  }

  destroy(): void {
    for (const { image } of this.patches.values()) image.destroy();
  }
}
