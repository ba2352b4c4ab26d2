import { ACTIVE_SHIELD, MAP_QUARTERS, OFF_GRID, WALLS_HIDDEN, type MazeWorld } from '../maze/world';
import { entityAt, type Changes } from './changes';

/** Scrambles 32 bits, one to one. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * A 64-bit Zobrist hash of a position, relative to the one where a search began. Like objects are
 * interchangeable, and what cannot affect a win is left out: the map, the walls' visibility, the moves used.
 */
export class PositionHash {
  low = 0;
  high = 0;

  /** Without shields, it is a hash of everything else. */
  constructor(private readonly hasShields = true) {}

  reset(low: number, high: number): void {
    this.low = low;
    this.high = high;
  }

  /** Adds a fact, or takes it away again. */
  toggle(address: number, value: number): void {
    const key = scramble(address + 1) + value;
    this.low ^= scramble(key ^ Math.imul(value, 0x2c1b3c6d));
    this.high ^= scramble(Math.imul(key, 0x297a2d39) + address);
  }

  apply(world: MazeWorld, changes: Changes): void {
    const { Position, Glyph, Pushable, countersBase, memory } = world;
    for (let index = 0; index < changes.count; index++) {
      const address = changes.addresses[index];
      if (address < Position.base) {
        if (address === countersBase + MAP_QUARTERS || address === countersBase + WALLS_HIDDEN) continue;
        if (address === countersBase + ACTIVE_SHIELD && !this.hasShields) continue;
        this.toggle(address, changes.before(address));
        this.toggle(address, memory[address]);
      } else if (address < Pushable.base) {
        const moved = entityAt(world, address);
        const entity = moved || address - Glyph.base;
        if (!this.hasShields && world.Shield.number[entity] !== 0) continue;
        const from = changes.before(Position.base + entity);
        const to = Position.cell[entity];
        // A letter that has both moved and flipped is dealt with once, for its move.
        if (!moved && from !== to) continue;
        if (from !== OFF_GRID) this.toggle(from, changes.before(Glyph.base + entity));
        if (to !== OFF_GRID) this.toggle(to, Glyph.code[entity]);
      }
    }
  }
}
