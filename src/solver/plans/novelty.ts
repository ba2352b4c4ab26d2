import type { MazeWorld } from '../../maze/world';
import type { Changes } from '../changes';
import { scramble } from '../hash';
import type { Facts } from './facts';

const PAIRED_OLD_FACTS = 8;
const PAIRED_NEW_FACTS = 3;
const COUNT_SLOTS = 1 << 16;

/** A set of numbers that may wrongly say that it has one. */
export class BitSet {
  private readonly bits: Int32Array;
  private readonly lastSlot: number;

  constructor(power: number) {
    this.bits = new Int32Array(1 << (power - 5));
    this.lastSlot = this.bits.length - 1;
  }

  has(key: number): boolean {
    return (this.bits[(key >> 5) & this.lastSlot] & (1 << key)) !== 0;
  }

  /** True if it was not there before. */
  add(key: number): boolean {
    const slot = (key >> 5) & this.lastSlot;
    const before = this.bits[slot];
    this.bits[slot] = before | (1 << key);
    return (before & (1 << key)) === 0;
  }
}

/** How often a search has worked with each fact, and which pairs it has seen. Each gain starts afresh. */
export class Novelty {
  readonly counts = new Int32Array(COUNT_SLOTS);
  private readonly pairs: BitSet;

  constructor(pairPower: number) {
    this.pairs = new BitSet(pairPower);
  }

  /** With `isCurious`, the facts that many other searches have seen wear out sooner. */
  visit({ count, facts, sightings }: Facts, gain: number, isCurious: boolean): void {
    for (let index = 0; index < count; index++)
      this.counts[slotOf(facts[index], gain)] += isCurious ? Math.sqrt(sightings[index]) : 1;
  }

  /** The slot in `counts` of the rarest fact that holds, of those from before a deed and those that it made. */
  rarest(world: MazeWorld, changes: Changes, old: Facts, made: Facts, gain: number): number {
    const { counts } = this;
    let best = slotOf(made.facts[0], gain);
    for (let index = 1; index < made.count; index++) {
      const slot = slotOf(made.facts[index], gain);
      if (counts[slot] < counts[best]) best = slot;
    }
    for (let index = 0; index < old.count; index++) {
      const slot = slotOf(old.facts[index], gain);
      if (counts[slot] < counts[best] && !hasMoved(world, changes, old.entities[index])) best = slot;
    }
    return best;
  }

  /** Notes the pairs that a deed has made. True if one has not been seen before. */
  addPairs(world: MazeWorld, changes: Changes, old: Facts, made: Facts, gain: number): boolean {
    const madeCount = Math.min(made.count, PAIRED_NEW_FACTS);
    const salt = scramble(gain);
    let isNew = false;
    for (let index = -madeCount; index < Math.min(old.count, PAIRED_OLD_FACTS); index++) {
      if (index >= 0 && hasMoved(world, changes, old.entities[index])) continue;
      const one = (salt + (index < 0 ? made.hashes[~index] : old.hashes[index])) | 0;
      for (let other = 0; other < madeCount; other++) {
        if (this.pairs.add((one + made.hashes[other]) | 0)) isNew = true;
      }
    }
    return isNew;
  }
}

function slotOf(fact: number, gain: number): number {
  return Math.imul(fact + (gain << 21), 0x9e3779b1) >>> 16;
}

function hasMoved({ Position }: MazeWorld, changes: Changes, entity: number): boolean {
  return changes.before(Position.base + entity) !== Position.cell[entity];
}
