import { doubled } from '../../maze/journal';

export const NO_NODE = -1;

/** The fields of a node. */
export const PARENT = 0;
export const ACT = 1;
export const COST = 2;
export const LOW = 3;
export const HIGH = 4;
const NEXT = 5;
const FIELDS = 6;

/** The nodes of a search, and a bucket queue of those that are waiting. Among equals the newest goes first. */
export class Frontier {
  private nodes: Int32Array = new Int32Array(FIELDS << 10);
  private buckets: Int32Array = new Int32Array(256);
  private count = 0;
  private lowest = 0;
  private highest = 0;

  clear(): void {
    // Buckets hold a node plus one, so that a new one is empty.
    this.buckets.fill(0, 0, this.highest + 1);
    this.count = this.lowest = this.highest = 0;
  }

  get(node: number, field: number): number {
    return this.nodes[node * FIELDS + field];
  }

  add(parent: number, act: number, cost: number, low: number, high: number, priority: number): number {
    const node = this.count++;
    const at = node * FIELDS;
    if (at === this.nodes.length) this.nodes = doubled(this.nodes);
    while (priority >= this.buckets.length) this.buckets = doubled(this.buckets);
    const { nodes, buckets } = this;
    nodes[at + PARENT] = parent;
    nodes[at + ACT] = act;
    nodes[at + COST] = cost;
    nodes[at + LOW] = low;
    nodes[at + HIGH] = high;
    nodes[at + NEXT] = buckets[priority];
    buckets[priority] = node + 1;
    if (priority < this.lowest) this.lowest = priority;
    if (priority > this.highest) this.highest = priority;
    return node;
  }

  pop(): number {
    const { buckets } = this;
    while (this.lowest < this.highest && buckets[this.lowest] === 0) this.lowest++;
    const node = buckets[this.lowest] - 1;
    if (node !== NO_NODE) buckets[this.lowest] = this.get(node, NEXT);
    return node;
  }

  /** The acts that lead from the first node to this one. */
  actsTo(node: number): number[] {
    const acts: number[] = [];
    for (let on = node; this.get(on, PARENT) !== NO_NODE; on = this.get(on, PARENT)) {
      acts.push(this.get(on, ACT));
    }
    return acts.reverse();
  }
}
