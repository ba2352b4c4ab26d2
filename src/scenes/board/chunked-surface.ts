import type Phaser from 'phaser';
import { MAX_SIDE, type Point } from '../../maze/maze';
import type { Layer, Surface } from './surface';
import type { CellRange } from './tile-layer';

const CHUNK_CELLS = 6;
/** The surface may be made after something that must show above it. */
const SURFACE_DEPTH = -1;

interface Chunk {
  brush: CanvasRenderingContext2D;
  /** The frame painted in each layer of each cell. */
  painted: (string | null | undefined)[];
  /** 1 for each cell that is known to be right as it is painted. */
  isCurrent: Uint8Array;
  square: CellRange;
}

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
  private opacities: number[] = [];
  private isPrepared = false;

  constructor(
    scene: Phaser.Scene,
    private readonly atlas: Phaser.Textures.Texture,
    private readonly tileSize: number,
    private readonly layers: readonly Layer[],
  ) {
    this.sheet = Object.assign(scene.add.graphics().setDepth(SURFACE_DEPTH), {
      renderCanvas: ({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer) =>
        this.render(currentContext, scene.cameras.main),
    });
  }

  fill(range: CellRange, nearby: CellRange, changed: readonly Point[] | undefined): void {
    const opacities = this.layers.map((layer) => layer.opacity());
    const hasFaded = opacities.some((opacity, index) => opacity !== this.opacities[index]);
    if (hasFaded) for (const { painted } of this.chunks.values()) painted.fill(undefined);
    this.opacities = opacities;
    if (changed && !hasFaded) for (const cell of changed) this.markStale(cell);
    else for (const { isCurrent } of this.chunks.values()) isCurrent.fill(0);

    this.drawn.clear();
    for (const [key, chunk] of this.chunks) {
      if (touches(chunk.square, nearby)) continue;
      this.spare.push(chunk);
      this.chunks.delete(key);
    }
    for (const square of squaresOver(range)) {
      const chunk = this.chunkFor(square);
      this.drawn.add(chunk);
      this.paint(chunk, range);
    }
    this.isPrepared = false;
  }

  /** Paints the margin of the view, one square at a time, so that scrolling never has to paint a whole row at once. */
  prepare(nearby: CellRange): void {
    if (this.isPrepared) return;
    for (const square of squaresOver(nearby)) {
      const chunk = this.chunkFor(square);
      // A canvas only records what it is told until it is drawn, so it is drawn now, even if it is out of sight.
      if (this.paint(chunk, nearby)) return void this.drawn.add(chunk);
    }
    this.isPrepared = true;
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
    brush.restore();
  }

  private markStale({ x, y }: Point): void {
    const [column, row] = [x % CHUNK_CELLS, y % CHUNK_CELLS];
    const chunk = this.chunks.get(keyOf({ left: x - column, top: y - row }));
    if (chunk) chunk.isCurrent[row * CHUNK_CELLS + column] = 0;
  }

  /** Returns true if any cell had to be painted. */
  private paint(chunk: Chunk, within: CellRange): boolean {
    const { square } = chunk;
    let hasPainted = false;
    for (let y = Math.max(square.top, within.top); y < Math.min(square.bottom, within.bottom); y++) {
      for (let x = Math.max(square.left, within.left); x < Math.min(square.right, within.right); x++)
        if (this.paintCell(chunk, x, y)) hasPainted = true;
    }
    return hasPainted;
  }

  private paintCell({ brush, painted, isCurrent }: Chunk, x: number, y: number): boolean {
    const { layers, opacities, tileSize } = this;
    const column = x % CHUNK_CELLS;
    const row = y % CHUNK_CELLS;
    const place = row * CHUNK_CELLS + column;
    if (isCurrent[place]) return false;
    isCurrent[place] = 1;
    const first = place * layers.length;
    let hasChanged = false;
    for (let index = 0; index < layers.length; index++) {
      const name = opacities[index] > 0 ? layers[index].frameAt(x, y) : null;
      hasChanged ||= name !== painted[first + index];
      painted[first + index] = name;
    }
    // The lowest layer that shows is opaque, so it covers what was there.
    for (let index = 0; hasChanged && index < layers.length; index++) {
      const name = painted[first + index];
      if (!name) continue;
      const { source, cutX, cutY } = this.atlas.get(name);
      brush.globalAlpha = opacities[index];
      brush.drawImage(
        source.image as HTMLCanvasElement,
        cutX,
        cutY,
        tileSize,
        tileSize,
        column * tileSize,
        row * tileSize,
        tileSize,
        tileSize,
      );
    }
    return hasChanged;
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
      painted: new Array(CHUNK_CELLS ** 2 * this.layers.length),
      isCurrent: new Uint8Array(CHUNK_CELLS ** 2),
    };
  }
}
