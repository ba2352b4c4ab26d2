import { MOVES_USED, type MazeWorld } from '../maze/world';

/** What differs from an earlier point in the journal. The grid follows from the positions, so it is left out. */
export class Changes {
  count = 0;
  /** The addresses that differ, the latest first. */
  readonly addresses: Int32Array;
  private readonly earlier: Int32Array;
  private readonly scans: Float64Array;
  private scan = 0;

  constructor(private readonly world: MazeWorld) {
    this.addresses = new Int32Array(world.memory.length);
    this.earlier = new Int32Array(world.memory.length);
    this.scans = new Float64Array(world.memory.length);
  }

  /** Lists every change since `mark`, except to the number of moves used. */
  since(mark: number): void {
    const { journal, memory, countersBase, journalLength } = this.world;
    const { addresses, earlier, scans } = this;
    const scan = ++this.scan;
    let touched = 0;
    for (let index = journalLength - 2; index >= mark; index -= 2) {
      const address = journal[index];
      if (address < countersBase || address === countersBase + MOVES_USED) continue;
      if (scans[address] !== scan) addresses[touched++] = address;
      scans[address] = scan;
      earlier[address] = journal[index + 1];
    }
    let count = 0;
    for (let index = 0; index < touched; index++) {
      const address = addresses[index];
      if (earlier[address] !== memory[address]) addresses[count++] = address;
    }
    this.count = count;
  }

  /** What an address held at the mark. */
  before(address: number): number {
    return this.scans[address] === this.scan ? this.earlier[address] : this.world.memory[address];
  }
}

/** The entity whose position is kept at `address`, or 0 if something else is kept there. */
export function entityAt({ Position, Glyph }: MazeWorld, address: number): number {
  return address >= Position.base && address < Glyph.base ? address - Position.base : 0;
}
