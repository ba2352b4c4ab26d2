import type Phaser from 'phaser';
import type { Layer, Surface } from './surface';
import type { CellRange } from './tile-layer';

const CHUNK_CELLS = 6;
/** A square may be made after something that must show above it. */
const SURFACE_DEPTH = -1;

interface Chunk {
  image: Phaser.GameObjects.Image;
  texture: Phaser.Textures.Texture;
  brush: CanvasRenderingContext2D;
  /** The frame painted in each layer of each cell. */
  painted: (string | null | undefined)[];
}

let chunksMade = 0;

const keyOf = ({ left, top }: CellRange): string => `${left} ${top}`;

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
  private readonly chunks = new Map<string, Chunk>();
  private readonly spare: Chunk[] = [];
  private opacities: number[] = [];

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

    const wanted = new Set(squaresOver(nearby).map(keyOf));
    for (const [key, chunk] of this.chunks) {
      if (wanted.has(key)) continue;
      chunk.image.setVisible(false);
      this.spare.push(chunk);
      this.chunks.delete(key);
    }
    for (const square of squaresOver(range))
      this.paint(this.chunks.get(keyOf(square)) ?? this.placeChunk(square), square, range);
  }

  /** Paints one square ahead of the view, so that scrolling never has to paint a whole row of them at once. */
  prepare(nearby: CellRange): void {
    const square = squaresOver(nearby).find((candidate) => !this.chunks.has(keyOf(candidate)));
    if (square) this.placeChunk(square);
  }

  destroy(): void {
    for (const { image, texture } of [...this.chunks.values(), ...this.spare]) {
      image.destroy();
      texture.manager.remove(texture);
    }
  }

  private paint(chunk: Chunk, square: CellRange, within: CellRange): void {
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

  private placeChunk(square: CellRange): Chunk {
    const chunk = this.spare.pop() ?? this.newChunk();
    chunk.brush.clearRect(0, 0, chunk.image.width, chunk.image.height);
    chunk.painted.fill(undefined);
    chunk.image.setPosition(square.left * this.tileSize, square.top * this.tileSize).setVisible(true);
    this.chunks.set(keyOf(square), chunk);
    this.paint(chunk, square, this.whole);
    return chunk;
  }

  private newChunk(): Chunk {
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
