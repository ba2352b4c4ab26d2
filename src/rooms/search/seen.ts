const SLOT = 4;
const SMALLEST_BITS = 10;
export const UNSEEN = 0x7fffffff;

/** The lowest cost met for each 64-bit key. Emptying it is free, and it starts small again to stay in cache. */
export class Seen {
  private readonly tables: Int32Array[] = [];
  private table: Int32Array = new Int32Array(0);
  private bits = 0;
  private count = 0;
  /** Slots with any other stamp are empty. */
  private stamp = 0;

  clear(): void {
    this.stamp++;
    this.count = 0;
    this.resize(SMALLEST_BITS);
  }

  costOf(low: number, high: number): number {
    const slot = this.slotOf(low, high);
    return this.table[slot] === this.stamp ? this.table[slot + 3] : UNSEEN;
  }

  /** Notes the cost, and returns true, unless one as low is known. */
  improve(low: number, high: number, cost: number): boolean {
    const { table } = this;
    const slot = this.slotOf(low, high);
    const isNew = table[slot] !== this.stamp;
    if (!isNew && table[slot + 3] <= cost) return false;
    table[slot] = this.stamp;
    table[slot + 1] = low;
    table[slot + 2] = high;
    table[slot + 3] = cost;
    if (isNew && ++this.count > 1 << (this.bits - 1)) this.grow();
    return true;
  }

  private slotOf(low: number, high: number): number {
    const { table, stamp } = this;
    const mask = table.length - 1;
    let slot = Math.imul(low, SLOT) & mask;
    while (table[slot] === stamp && (table[slot + 1] !== low || table[slot + 2] !== high)) {
      slot = (slot + SLOT) & mask;
    }
    return slot;
  }

  private resize(bits: number): void {
    this.bits = bits;
    this.table = this.tables[bits - SMALLEST_BITS] ??= new Int32Array(SLOT << bits);
  }

  private grow(): void {
    const old = this.table;
    this.resize(this.bits + 1);
    this.count = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot] === this.stamp) this.improve(old[slot + 1], old[slot + 2], old[slot + 3]);
    }
  }
}
