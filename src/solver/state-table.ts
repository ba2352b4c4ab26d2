import type { PositionHash } from './hash';
import { Records } from './records';

export const NO_NODE = -1;

/** The fields of a node. */
export const PARENT = 0;
/** The act that leads here from the parent. */
export const ACT = 1;
export const COST = 2;
export const SNAPSHOT = 3;
export const HASH_LOW = 4;
export const HASH_HIGH = 5;
const NEXT_IN_SLOT = 6;
const NEXT_IN_QUEUE = 7;
/** The first of the fields that a search adds for itself. */
export const EXTRA = 8;

/** The nodes of a search: found by hash, and queued by a small whole priority, the lowest and latest first. */
export class StateTable {
  readonly nodes = new Records();
  /** The priority of the node that `pop` last gave. */
  priority = 0;
  private slots = new Int32Array(1024).fill(NO_NODE);
  private queues: number[] = [];

  private readonly nodeSize: number;

  constructor(extraFields = 0) {
    this.nodeSize = EXTRA + extraFields;
  }

  get size(): number {
    return this.nodes.length / this.nodeSize;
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

  /** The latest node with this hash, or `NO_NODE`. */
  find({ low, high }: PositionHash): number {
    let node = this.slots[low & (this.slots.length - 1)];
    while (node !== NO_NODE && (this.get(node, HASH_HIGH) !== high || this.get(node, HASH_LOW) !== low)) {
      node = this.get(node, NEXT_IN_SLOT);
    }
    return node;
  }

  add({ low, high }: PositionHash, parent: number, act: number, cost: number): number {
    if (this.size === this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 2).fill(NO_NODE);
      for (let node = 0; node < this.nodes.length; node += this.nodeSize) this.link(node);
    }
    const node = this.nodes.reserve(this.nodeSize);
    this.set(node, PARENT, parent);
    this.set(node, ACT, act);
    this.set(node, COST, cost);
    this.set(node, HASH_LOW, low);
    this.set(node, HASH_HIGH, high);
    this.link(node);
    return node;
  }

  push(node: number, priority: number): void {
    while (this.queues.length <= priority) this.queues.push(NO_NODE);
    this.set(node, NEXT_IN_QUEUE, this.queues[priority]);
    this.queues[priority] = node;
    if (priority < this.priority) this.priority = priority;
  }

  pop(): number {
    const { queues } = this;
    while (this.priority < queues.length && queues[this.priority] === NO_NODE) this.priority++;
    if (this.priority === queues.length) return NO_NODE;
    const node = queues[this.priority];
    queues[this.priority] = this.get(node, NEXT_IN_QUEUE);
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

  private link(node: number): void {
    const slot = this.get(node, HASH_LOW) & (this.slots.length - 1);
    this.set(node, NEXT_IN_SLOT, this.slots[slot]);
    this.slots[slot] = node;
  }
}
