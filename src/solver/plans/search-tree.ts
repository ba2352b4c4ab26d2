import { doubled } from '../../maze/journal';
import { BucketQueue, NO_NODE } from '../bucket-queue';
import { Changes } from '../changes';
import { Snapshots } from '../snapshots';
import type { AbstractState, Checkpoint } from './abstract-state';

/** The fields of a node. */
export const PARENT = 0;
export const MACRO = 1;
export const COST = 2;
export const GAIN = 3;
export const RAREST = 4;
export const PRIORITY = 5;
export const ARRANGEMENT = 6;
/** Where its stored position begins. */
const POSITION = 7;
const NEXT = 8;
const FIELDS = 9;
const END = -1;

/** A search's nodes and stored positions, in one growing array. */
export class SearchTree extends BucketQueue {
  data: Int32Array = new Int32Array(1 << 16);
  private length = 0;
  private readonly changes: Changes;
  private readonly snapshots: Snapshots;
  private root!: Checkpoint;

  constructor(private readonly state: AbstractState) {
    super();
    this.changes = new Changes(state.world);
    this.snapshots = new Snapshots(state.world);
  }

  /** Counts `data` twice, since it grows by doubling. */
  get bytes(): number {
    return 8 * this.length + 4 * this.snapshots.records.length;
  }

  /** Empties the tree, and gives its first node. */
  begin(root: Checkpoint): number {
    this.root = root;
    this.length = this.snapshots.records.length = 0;
    this.emptyQueue();
    return this.add(NO_NODE, 0);
  }

  /** Stores the present position at a node: a snapshot of the world, then the words of the areas that differ from the root's. */
  save(node: number): void {
    const { bits, length } = this.state;
    this.changes.since(this.root.mark);
    let at = this.reserve(2 + 2 * length);
    const { data } = this;
    data[node + POSITION] = at;
    data[at++] = this.snapshots.save(this.changes);
    for (let word = 0; word < length; word++) {
      if (bits[word] === this.root.bits[word]) continue;
      data[at++] = word;
      data[at++] = bits[word];
    }
    data[at++] = END;
    this.length = at;
  }

  load(node: number): void {
    const { data, state } = this;
    let at = data[node + POSITION];
    state.restore(this.root);
    this.snapshots.load(data[at++]);
    for (; data[at] !== END; at += 2) state.bits[data[at]] = data[at + 1];
  }

  add(parent: number, macro: number): number {
    const node = this.reserve(FIELDS);
    this.data[node + PARENT] = parent;
    this.data[node + MACRO] = macro;
    this.data[node + COST] = this.data[node + GAIN] = 0;
    return node;
  }

  macrosTo(last: number): number[] {
    const macros: number[] = [];
    for (let node = last; this.data[node + PARENT] !== NO_NODE; node = this.data[node + PARENT])
      macros.push(this.data[node + MACRO]);
    return macros.reverse();
  }

  protected nextOf(node: number): number {
    return this.data[node + NEXT];
  }

  protected link(node: number, next: number): void {
    this.data[node + NEXT] = next;
  }

  /** Makes room for `count` more integers, which may replace `data`, and returns the index of the first. */
  private reserve(count: number): number {
    while (this.length + count > this.data.length) this.data = doubled(this.data);
    return (this.length += count) - count;
  }
}
