import { OBJECTS } from '../../maze/objects';
import type { MazeWorld } from '../../maze/world';
import { pieceAt, type Guide } from './guide';

const IS_TAKEABLE = new Uint8Array(128);
for (const kind of OBJECTS)
  if (kind.mask ?? kind.filter ?? kind.wallSwitch) IS_TAKEABLE[kind.glyph.charCodeAt(0)] = 1;

/** Something that was taken early cannot be put back, and is usually not missed. */
function differs(piece: number, wanted: number): number {
  return piece === wanted || (piece === 0 && IS_TAKEABLE[wanted] === 1) ? 0 : 1;
}

/** Measures how far a position is from each of a run of the guide's positions. */
export class Likeness {
  /** Set by `measure`: the cells that differ from the position before act `first`, `first + 1`, and so on to `last`. */
  readonly differences: Int32Array;
  private readonly layout: Uint8Array;
  private readonly cells: number[] = [];

  constructor(
    private readonly world: MazeWorld,
    private readonly guide: Guide,
    readonly first: number,
    readonly last: number,
  ) {
    this.differences = new Int32Array(last - first + 1);
    this.layout = guide.layoutAfter(first);
    const blasted = new Set(guide.acts.flatMap(({ changes }) => changes.map(({ cell }) => cell)));
    world.grid.forEach((entity, cell) => {
      if (world.Wall.present[entity] === 0 || blasted.has(cell)) this.cells.push(cell);
    });
  }

  measure(): void {
    const { world, layout, differences, first } = this;
    let count = 0;
    for (const cell of this.cells) count += differs(pieceAt(world, cell), layout[cell]);
    for (let index = 0; index < differences.length; index++) {
      differences[index] = count;
      for (const { cell, before, after } of this.guide.acts[first + index].changes) {
        const piece = pieceAt(world, cell);
        count += differs(piece, after) - differs(piece, before);
      }
    }
  }

  /** The acts that the position is most like the start of, the latest first among equals. */
  nearestActs(most: number): number[] {
    const { differences, first } = this;
    return Array.from(differences.keys())
      .sort((a, b) => differences[a] - differences[b] || b - a)
      .slice(0, most)
      .map((index) => first + index);
  }
}
