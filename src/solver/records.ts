const PAGE_BITS = 16;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;

/** A list of integers that grows by pages, so that growing never holds two copies in memory. */
export class Records {
  length = 0;
  private readonly pages: Int32Array[] = [];

  get bytes(): number {
    return this.pages.length * PAGE_SIZE * Int32Array.BYTES_PER_ELEMENT;
  }

  /** Makes room for `count` more integers, and returns the index of the first. */
  reserve(count: number): number {
    const first = this.length;
    this.length += count;
    while (this.pages.length * PAGE_SIZE < this.length) this.pages.push(new Int32Array(PAGE_SIZE));
    return first;
  }

  get(index: number): number {
    return this.pages[index >> PAGE_BITS][index & PAGE_MASK];
  }

  set(index: number, value: number): void {
    this.pages[index >> PAGE_BITS][index & PAGE_MASK] = value;
  }
}
