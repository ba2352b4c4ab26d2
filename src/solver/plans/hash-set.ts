/** A set of hashes, by open addressing. */
export class HashSet {
  private slots = new Int32Array(4096);
  private size = 0;

  has(key: number): boolean {
    return this.slots[this.slotOf(key || 1)] !== 0;
  }

  /** True if it was not there before. */
  add(key: number): boolean {
    const slot = this.slotOf(key || 1);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = key || 1;
    if (2 * ++this.size < this.slots.length) return true;
    const keys = this.slots;
    this.slots = new Int32Array(4 * keys.length);
    for (let index = 0; index < keys.length; index++) this.slots[this.slotOf(keys[index])] = keys[index];
    return true;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}
