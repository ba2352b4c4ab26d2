import type Phaser from 'phaser';
import { MAX_SIDE, type Point } from '../../maze/maze';
import { CellPainter, type CellFrames } from './cell-painter';
import type { Layer, Surface } from './surface';
import type { CellRange } from './tile-layer';

const CHUNK_CELLS = 6;
/** The surface may be made after something that must show above it. */
const SURFACE_DEPTH = -1;
/** Enough for the cells that a few steps and pushes alter. */
const MOST_PATCHES = 8;

interface Chunk {
  brush: CanvasRenderingContext2D;
  /** What each cell has been painted with, if it has. */
  painted: (CellFrames | undefined)[];
  /** 1 for each cell that is known to be right, as it is painted or patched. */
  isCurrent: Uint8Array;
  square: CellRange;
}

/** A cell that is drawn over its square in each frame. Painting it in would have the browser copy the whole square. */
interface Patch extends Point {
  chunk: Chunk;
  frames: CellFrames;
}

const placeOf = (x: number, y: number): number => (y % CHUNK_CELLS) * CHUNK_CELLS + (x % CHUNK_CELLS);

const keyOf = ({ left, top }: Pick<CellRange, 'left' | 'top'>): number => top * MAX_SIDE + left;

const touches = (a: CellRange, b: CellRange): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function squaresOver(range: CellRange): CellRange[] {
  const squares: CellRange[] = [];
  for (let top = range.top - (range.top % CHUNK_CELLS); top < range.bottom; top += CHUNK_CELLS) {
    for (let left = range.left - (range.left % CHUNK_CELLS); left < range.right; left += CHUNK_CELLS) {
      squares.push({ left, top, right: left + CHUNK_CELLS, bottom: top + CHUNK_CELLS });
    }
  }
  return squares;
}

/** The plain canvas pays for each picture that it draws, so cells are painted into squares, and only when they change. */
export class ChunkedSurface implements Surface {
  private readonly chunks = new Map<number, Chunk>();
  private readonly spare: Chunk[] = [];
  private readonly drawn = new Set<Chunk>();
  private readonly sheet: Phaser.GameObjects.GameObject;
  private readonly patches = new Map<number, Patch>();
  private readonly painter: CellPainter;
  /** The range around the view, until all of it has been painted. */
  private unprepared: CellRange | null = null;
  /** True if a square has been painted in this frame, which then has no time for another. */
  private hasJustPainted = false;

  constructor(
    scene: Phaser.Scene,
    atlas: Phaser.Textures.Texture,
    private readonly tileSize: number,
    layers: readonly Layer[],
  ) {
    this.painter = new CellPainter(atlas, tileSize, layers);
    this.sheet = Object.assign(scene.add.graphics().setDepth(SURFACE_DEPTH), {
      renderCanvas: ({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer) =>
        this.render(currentContext, scene.cameras.main),
    });
  }

  fill(range: CellRange, nearby: CellRange, changed: readonly Point[] | undefined): void {
    const hasFaded = this.painter.fade();
    if (hasFaded) {
      for (const { painted } of this.chunks.values()) painted.fill(undefined);
      this.patches.clear();
    }
    if (changed && !hasFaded) for (const cell of changed) this.markStale(cell);
    else for (const { isCurrent } of this.chunks.values()) isCurrent.fill(0);

    this.drawn.clear();
    for (const [key, chunk] of this.chunks) {
      if (touches(chunk.square, nearby)) continue;
      this.spare.push(chunk);
      this.chunks.delete(key);
      for (const [cell, patch] of this.patches) if (patch.chunk === chunk) this.patches.delete(cell);
    }
    for (const square of squaresOver(range)) {
      const chunk = this.chunkFor(square);
      this.drawn.add(chunk);
      this.paint(chunk, range);
    }
    this.unprepared = nearby;
  }

  /** Paints the margin of the view, one square at a time, so that scrolling never has to paint a whole row at once. */
  prepare(): void {
    const { unprepared: nearby } = this;
    if (!nearby || this.hasJustPainted) return;
    for (const square of squaresOver(nearby)) {
      const chunk = this.chunkFor(square);
      // A canvas only records what it is told until it is drawn, so it is drawn now, even if it is out of sight.
      if (this.paint(chunk, nearby)) return void this.drawn.add(chunk);
    }
    this.unprepared = null;
  }

  destroy(): void {
    this.sheet.destroy();
    // A canvas keeps its memory until it is collected, unless it is emptied.
    for (const { brush } of [...this.chunks.values(), ...this.spare]) brush.canvas.width = 0;
  }

  /** Phaser would save, transform and restore the canvas for each square. */
  private render(brush: CanvasRenderingContext2D, camera: Phaser.Cameras.Scene2D.Camera): void {
    const { tileSize } = this;
    brush.save();
    brush.setTransform(
      1,
      0,
      0,
      1,
      Math.round(camera.x - camera.scrollX),
      Math.round(camera.y - camera.scrollY),
    );
    for (const { brush: source, square } of this.drawn)
      brush.drawImage(source.canvas, square.left * tileSize, square.top * tileSize);
    for (const { frames, x, y } of this.patches.values()) this.painter.paint(brush, frames, x, y);
    brush.restore();
    this.hasJustPainted = false;
  }

  private markStale({ x, y }: Point): void {
    const chunk = this.chunks.get(keyOf({ left: x - (x % CHUNK_CELLS), top: y - (y % CHUNK_CELLS) }));
    if (chunk) chunk.isCurrent[placeOf(x, y)] = 0;
  }

  /** Returns true if any cell had to be painted. */
  private paint(chunk: Chunk, within: CellRange): boolean {
    const { square } = chunk;
    let hasPainted = false;
    for (let y = Math.max(square.top, within.top); y < Math.min(square.bottom, within.bottom); y++) {
      for (let x = Math.max(square.left, within.left); x < Math.min(square.right, within.right); x++)
        if (!chunk.isCurrent[placeOf(x, y)] && this.refresh(chunk, x, y)) hasPainted = true;
    }
    return hasPainted;
  }

  /** Returns true if the cell does not look as it was painted. */
  private refresh(chunk: Chunk, x: number, y: number): boolean {
    const { patches } = this;
    const key = keyOf({ left: x, top: y });
    const before = chunk.painted[placeOf(x, y)];
    const frames = this.painter.framesAt(x, y);
    chunk.isCurrent[placeOf(x, y)] = 1;
    patches.delete(key);
    if (before?.every((name, index) => name === frames[index])) return false;
    if (before) patches.set(key, { chunk, frames, x, y });
    else this.paintIn({ chunk, frames, x, y });
    if (patches.size > MOST_PATCHES) {
      for (const patch of patches.values()) this.paintIn(patch);
      patches.clear();
    }
    return true;
  }

  private paintIn({ chunk, frames, x, y }: Patch): void {
    this.hasJustPainted = true;
    chunk.painted[placeOf(x, y)] = frames;
    this.painter.paint(chunk.brush, frames, x % CHUNK_CELLS, y % CHUNK_CELLS);
  }

  private chunkFor(square: CellRange): Chunk {
    let chunk = this.chunks.get(keyOf(square));
    if (chunk) return chunk;
    chunk = { ...(this.spare.pop() ?? this.newChunk()), square };
    chunk.brush.clearRect(0, 0, chunk.brush.canvas.width, chunk.brush.canvas.height);
    chunk.painted.fill(undefined);
    chunk.isCurrent.fill(0);
    this.chunks.set(keyOf(square), chunk);
    return chunk;
  }

  private newChunk(): Omit<Chunk, 'square'> {
    const side = CHUNK_CELLS * this.tileSize;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    return {
      brush: canvas.getContext('2d')!,
      painted: new Array(CHUNK_CELLS ** 2),
      isCurrent: new Uint8Array(CHUNK_CELLS ** 2),
    };
  }
}
