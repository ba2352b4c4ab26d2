import type Phaser from 'phaser';
import { MAX_SIDE } from '../../maze/maze';
import type { Layer, Surface } from './surface';
import type { CellRange } from './tile-layer';

const CHUNK_CELLS = 6;
/** How much of a square is painted ahead in one frame. */
const ROWS_AHEAD = 2;
/** A square may be made after something that must show above it. */
const SURFACE_DEPTH = -1;

interface Chunk {
  image: Phaser.GameObjects.Image;
  texture: Phaser.Textures.Texture;
  brush: CanvasRenderingContext2D;
  /** The frame painted in each layer of each cell. */
  painted: (string | null | undefined)[];
  square: CellRange;
  /** Rows from here down have not been painted ahead. */
  nextRow: number;
}

let chunksMade = 0;

const keyOf = ({ left, top }: CellRange): number => top * MAX_SIDE + left;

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
  private opacities: number[] = [];
  private isPrepared = false;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly atlas: Phaser.Textures.Texture,
    private readonly tileSize: number,
    private readonly layers: readonly Layer[],
    private readonly whole: CellRange,
  ) {}

  fill(range: CellRange, nearby: CellRange): void {
    const opacities = this.layers.map((layer) => layer.opacity());
    if (opacities.some((opacity, index) => opacity !== this.opacities[index])) {
      for (const { painted } of this.chunks.values()) painted.fill(undefined);
    }
    this.opacities = opacities;

    for (const [key, chunk] of this.chunks) {
      chunk.image.setVisible(false);
      if (touches(chunk.square, nearby)) continue;
      this.spare.push(chunk);
      this.chunks.delete(key);
    }
    for (const square of squaresOver(range)) {
      const chunk = this.chunkFor(square);
      chunk.image.setVisible(true);
      this.paint(chunk, range);
    }
    this.isPrepared = false;
  }

  /** Paints a little ahead of the view, so that scrolling never has to paint a whole row of squares at once. */
  prepare(nearby: CellRange): void {
    if (this.isPrepared) return;
    const square = squaresOver(nearby).find(
      (each) => (this.chunks.get(keyOf(each))?.nextRow ?? 0) < each.bottom,
    );
    this.isPrepared = !square;
    if (!square) return;
    const chunk = this.chunkFor(square);
    const top = chunk.nextRow;
    chunk.nextRow += ROWS_AHEAD;
    this.paint(chunk, { ...this.whole, top, bottom: Math.min(this.whole.bottom, chunk.nextRow) });
    // A canvas only records what it is told until it is drawn, so it is drawn now, though out of sight.
    chunk.image.setVisible(true);
  }

  destroy(): void {
    for (const { image, texture } of [...this.chunks.values(), ...this.spare]) {
      image.destroy();
      texture.manager.remove(texture);
    }
  }

  private paint(chunk: Chunk, within: CellRange): void {
    const { square } = chunk;
    for (let y = Math.max(square.top, within.top); y < Math.min(square.bottom, within.bottom); y++) {
      for (let x = Math.max(square.left, within.left); x < Math.min(square.right, within.right); x++)
        this.paintCell(chunk, x, y);
    }
  }

  private paintCell({ brush, painted }: Chunk, x: number, y: number): void {
    const { layers, opacities, tileSize } = this;
    const [column, row] = [x % CHUNK_CELLS, y % CHUNK_CELLS];
    const first = (row * CHUNK_CELLS + column) * layers.length;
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
  }

  private chunkFor(square: CellRange): Chunk {
    let chunk = this.chunks.get(keyOf(square));
    if (chunk) return chunk;
    chunk = { ...(this.spare.pop() ?? this.newChunk()), square, nextRow: square.top };
    chunk.brush.clearRect(0, 0, chunk.image.width, chunk.image.height);
    chunk.painted.fill(undefined);
    chunk.image.setPosition(square.left * this.tileSize, square.top * this.tileSize);
    this.chunks.set(keyOf(square), chunk);
    return chunk;
  }

  private newChunk(): Omit<Chunk, 'square' | 'nextRow'> {
    const side = CHUNK_CELLS * this.tileSize;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const texture = this.scene.textures.addImage(
      `chunk ${++chunksMade}`,
      canvas as unknown as HTMLImageElement,
    )!;
    const image = this.scene.add.image(0, 0, texture).setOrigin(0).setDepth(SURFACE_DEPTH);
    return {
      image,
      texture,
      brush: canvas.getContext('2d')!,
      painted: new Array(CHUNK_CELLS ** 2 * this.layers.length),
    };
  }
}
