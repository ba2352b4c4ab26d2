import { BucketQueue, NO_NODE } from './bucket-queue';
import type { PositionHash } from './hash';
import { Records } from './records';

/** The fields of a node. */
const PARENT = 0;
/** The act that leads here from the parent. */
const ACT = 1;
export const COST = 2;
export const SNAPSHOT = 3;
export const HASH_LOW = 4;
export const HASH_HIGH = 5;
const NEXT_IN_QUEUE = 6;
const FIELDS = 7;
const MOST_LOAD = 0.7;

/** The cost of a node once a cheaper way to its position is known. */
export const SUPERSEDED = -1;

/** The nodes of a search, queued by priority and found by hash. */
export class StateTable extends BucketQueue {
  readonly nodes = new Records();
  private readonly firstSlots = new Int32Array(1024);
  /** Each holds a node's number from 1. Its spare bits are those of the hash, so that a probe seldom reads a wrong node. */
  private slots = this.firstSlots;

  get size(): number {
    return this.nodes.length / FIELDS;
  }

  /** Counts the slots three times over, which is what they need while they double. */
  get bytes(): number {
    return this.nodes.bytes + 3 * this.slots.byteLength;
  }

  get(node: number, field: number): number {
    return this.nodes.get(node + field);
  }

  set(node: number, field: number, value: number): void {
    this.nodes.set(node + field, value);
  }

  clear(): void {
    this.nodes.length = 0;
    this.slots = this.firstSlots.fill(0);
    this.emptyQueue();
  }

  /** Adds a node, or gives `NO_NODE` if one with its hash is as cheap. */
  improve({ low, high }: PositionHash, parent: number, act: number, cost: number): number {
    if (this.size > this.slots.length * MOST_LOAD) this.grow();
    const slot = this.slotOf(low, high);
    if (this.slots[slot] !== 0) {
      if (this.get(this.nodeIn(slot), COST) <= cost) return NO_NODE;
      this.set(this.nodeIn(slot), COST, SUPERSEDED);
    }
    const node = this.nodes.reserve(FIELDS);
    this.slots[slot] = (high & -this.slots.length) | this.size;
    this.set(node, PARENT, parent);
    this.set(node, ACT, act);
    this.set(node, COST, cost);
    this.set(node, HASH_LOW, low);
    this.set(node, HASH_HIGH, high);
    return node;
  }

  /** The acts that lead from the first node to this one. */
  actsTo(last: number): number[] {
    const acts: number[] = [];
    for (let node = last; this.get(node, PARENT) !== NO_NODE; node = this.get(node, PARENT)) {
      acts.push(this.get(node, ACT));
    }
    return acts.reverse();
  }

  protected nextOf(node: number): number {
    return this.get(node, NEXT_IN_QUEUE);
  }

  protected link(node: number, next: number): void {
    this.set(node, NEXT_IN_QUEUE, next);
  }

  private nodeIn(slot: number): number {
    return ((this.slots[slot] & (this.slots.length - 1)) - 1) * FIELDS;
  }

  /** The slot that has this hash, or the empty one where it belongs. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      if (slots[slot] === 0) return slot;
      if (((slots[slot] ^ high) & ~mask) !== 0) continue;
      const node = this.nodeIn(slot);
      if (this.get(node, HASH_LOW) === low && this.get(node, HASH_HIGH) === high) return slot;
    }
  }

  private grow(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    for (let node = 0; node < this.nodes.length; node += FIELDS) {
      const high = this.get(node, HASH_HIGH);
      slots[this.slotOf(this.get(node, HASH_LOW), high)] = (high & -slots.length) | (node / FIELDS + 1);
    }
  }
}
