import { doubled } from '../../maze/journal';

/** A set of hashes that may wrongly say that it has one. */
export class BitSet {
  private readonly bits = new Int32Array(1 << 16);

  /** True if it was not there before. */
  add(key: number): boolean {
    const before = this.bits[key >>> 16];
    this.bits[key >>> 16] = before | (1 << key);
    return (before & (1 << key)) === 0;
  }

  clear(): void {
    this.bits.fill(0);
  }
}

/** An exact set of hashes, by open addressing. */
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

/** The fields of a node. */
export const PARENT = 0;
export const MACRO = 1;
export const COST = 2;
export const GAIN = 3;
export const RAREST = 4;
export const PRIORITY = 5;
export const ARRANGEMENT = 6;
export const SNAPSHOT = 7;
const NEXT = 8;
const FIELDS = 9;
export const NO_NODE = -1;
const PRIORITIES = 2048;

/** A search's nodes and stored positions, in one growing array, with a bucket queue: the lowest and latest first. */
export class SearchTree {
  data: Int32Array = new Int32Array(1 << 16);
  length = 0;
  /** The priority of the node that `pop` last gave. */
  priority = 0;
  private readonly buckets = new Int32Array(PRIORITIES);

  clear(): void {
    this.length = this.priority = 0;
    this.buckets.fill(NO_NODE);
  }

  /** Makes room for `count` more integers, which may replace `data`, and returns the index of the first. */
  reserve(count: number): number {
    while (this.length + count > this.data.length) this.data = doubled(this.data);
    return (this.length += count) - count;
  }

  add(parent: number, macro: number): number {
    const node = this.reserve(FIELDS);
    this.data[node + PARENT] = parent;
    this.data[node + MACRO] = macro;
    this.data[node + COST] = this.data[node + GAIN] = 0;
    return node;
  }

  push(node: number, priority: number): void {
    const bucket = Math.min(priority, PRIORITIES - 1);
    this.data[node + NEXT] = this.buckets[bucket];
    this.buckets[bucket] = node;
    if (bucket < this.priority) this.priority = bucket;
  }

  pop(): number {
    const { buckets } = this;
    while (this.priority < PRIORITIES && buckets[this.priority] === NO_NODE) this.priority++;
    if (this.priority === PRIORITIES) return NO_NODE;
    const node = buckets[this.priority];
    buckets[this.priority] = this.data[node + NEXT];
    return node;
  }

  macrosTo(last: number): number[] {
    const macros: number[] = [];
    for (let node = last; this.data[node + PARENT] !== NO_NODE; node = this.data[node + PARENT])
      macros.push(this.data[node + MACRO]);
    return macros.reverse();
  }
}
