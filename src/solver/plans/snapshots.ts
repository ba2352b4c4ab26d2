import { undoTo, write } from '../../maze/journal';
import type { AbstractState, Checkpoint } from './abstract-state';
import type { SearchTree } from './tables';

/** Positions, each stored in a search's tree as its differences from the root. */
export class Snapshots {
  private root!: Checkpoint;
  private readonly rootMemory: Int32Array;
  private readonly savedIn: Int32Array;
  private readonly changed: Int32Array;
  private saving = 0;

  constructor(
    private readonly state: AbstractState,
    private readonly tree: SearchTree,
  ) {
    this.rootMemory = state.world.memory.slice();
    this.savedIn = new Int32Array(this.rootMemory.length);
    this.changed = new Int32Array(this.rootMemory.length + state.length);
  }

  beginSearch(root: Checkpoint): void {
    this.root = root;
    this.rootMemory.set(this.state.world.memory);
  }

  save(): number {
    const { state, changed, savedIn, rootMemory, root } = this;
    const { journal, memory, journalLength } = state.world;
    const saving = ++this.saving;
    let count = 0;
    for (let word = 0; word < state.length; word++)
      if (state.bits[word] !== root.bits[word]) changed[count++] = ~word;
    for (let index = journalLength - 2; index >= root.mark; index -= 2) {
      const address = journal[index];
      if (savedIn[address] !== saving && memory[address] !== rootMemory[address]) changed[count++] = address;
      savedIn[address] = saving;
    }
    const snapshot = this.tree.reserve(1 + 2 * count);
    const { data } = this.tree;
    data[snapshot] = count;
    // The oldest change goes first, so that loading keeps their order.
    for (let at = snapshot + 1; count > 0; at += 2) {
      const address = changed[--count];
      data[at] = address;
      data[at + 1] = address < 0 ? state.bits[~address] : memory[address];
    }
    return snapshot;
  }

  load(snapshot: number): void {
    const { world, bits } = this.state;
    const { data } = this.tree;
    undoTo(world, this.root.mark);
    bits.set(this.root.bits);
    for (let at = snapshot + 1, end = at + 2 * data[snapshot]; at < end; at += 2) {
      if (data[at] < 0) bits[~data[at]] = data[at + 1];
      else write(world, data[at], data[at + 1]);
    }
  }
}
