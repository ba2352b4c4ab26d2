import type Phaser from 'phaser';
import type { Area } from '../../../editor/area';
import { sizeOf } from '../../../editor/grid';
import type { Maze } from '../../../maze/maze';
import type { CellFrames, Stamps } from './stamps';

/** Small enough to draw one within a frame of panning, and large enough that a screenful is few. */
const PATCH_PIXELS = 256;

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
  private drawnFrom: Maze | null = null;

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
    this.image = scene.add.image(0, 0, key).setOrigin(0);
    this.image.once('destroy', () => textures.remove(key));
  }

  /** Draws the cells that look different from last time. */
  update(frames: CellFrames): void {
    const { cells, stamps, brush, drawn, drawnFrom } = this;
    const { maze } = frames;
    if (maze === drawnFrom) return;
    const old = drawnFrom?.words === maze.words && drawnFrom.start === maze.start ? drawnFrom.grid : null;
    let hasChanged = false;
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
      }
    }
    this.drawnFrom = maze;
    if (hasChanged) this.image.texture.source[0].update();
  }
}

/**
 * A maze drawn at one scale, in patches. All 16,384 cells of the largest maze can be in sight at once, which is too
 * many to draw one by one in every frame.
 */
export class Sheet {
  private readonly patches = new Map<string, Patch>();

  constructor(
    private readonly scene: Phaser.Scene,
    readonly stamps: Stamps,
    private readonly depth: number,
  ) {}

  /** Shows the patches in sight, and lets go of the others. The maze must keep its size for the life of a sheet. */
  show(frames: CellFrames, placing: Placing): void {
    const { width, height } = this.scene.cameras.main;
    const { x, y, scale } = placing;
    this.cover(frames.maze, { x: -x / scale, y: -y / scale, width: width / scale, height: height / scale });
    this.stretch(frames, placing);
  }

  showAll(frames: CellFrames, placing: Placing): void {
    this.cover(frames.maze, { x: 0, y: 0, ...sizeOf(frames.maze) });
    this.stretch(frames, placing);
  }

  /** Shows the patches that there are, at any scale. */
  stretch(frames: CellFrames, { x, y, scale }: Placing): void {
    for (const patch of this.patches.values()) {
      patch.update(frames);
      patch.image
        .setPosition(x + patch.cells.x * scale, y + patch.cells.y * scale)
        .setScale(scale / this.stamps.size)
        .setDepth(this.depth)
        .setVisible(true);
    }
  }

  hide(): void {
    for (const { image } of this.patches.values()) image.setVisible(false);
  }

  destroy(): void {
    for (const { image } of this.patches.values()) image.destroy();
    this.patches.clear();
  }

  /** Makes the patches that touch `area`, and destroys the rest. */
  private cover(maze: Maze, area: Area): void {
    const { width, height } = sizeOf(maze);
    const side = Math.ceil(PATCH_PIXELS / this.stamps.size);
    const first = (edge: number): number => Math.max(0, Math.floor(edge / side) * side);
    const spare = new Map(this.patches);
    for (let y = first(area.y); y < Math.min(height, area.y + area.height); y += side) {
      for (let x = first(area.x); x < Math.min(width, area.x + area.width); x += side) {
        const key = `${x},${y}`;
        if (spare.delete(key)) continue;
        const cells = { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) };
        this.patches.set(key, new Patch(this.scene, this.stamps, cells));
      }
    }
    for (const [key, { image }] of spare) {
      image.destroy();
      this.patches.delete(key);
    }
  }
}
