import { write } from '../maze/journal';
import { FLOOR, OFF_GRID, type MazeWorld } from '../maze/world';
import { entityAt, type Changes } from './changes';
import { Records } from './records';

/** Positions, each stored as its differences from the one where a search began. */
export class Snapshots {
  readonly records = new Records();

  constructor(private readonly world: MazeWorld) {}

  /** Stores the present position, given its changes since the search began. */
  save({ count, addresses }: Changes): number {
    const { records } = this;
    const snapshot = records.reserve(1 + 2 * count);
    records.set(snapshot, count);
    for (let index = 0; index < count; index++) {
      // The oldest change goes first, so that loading keeps their order.
      const address = addresses[count - 1 - index];
      records.set(snapshot + 1 + 2 * index, address);
      records.set(snapshot + 2 + 2 * index, this.world.memory[address]);
    }
    return snapshot;
  }

  /** Goes from the position where the search began to a stored one. `undoTo` comes back. */
  load(snapshot: number): void {
    const { records, world } = this;
    const end = snapshot + 1 + 2 * records.get(snapshot);
    for (let index = snapshot + 1; index < end; index += 2) {
      const address = records.get(index);
      const value = records.get(index + 1);
      const entity = entityAt(world, address);
      if (entity !== FLOOR) {
        const from = world.memory[address];
        if (world.grid[from] === entity) write(world, from, FLOOR);
        if (value !== OFF_GRID) write(world, value, entity);
      }
      write(world, address, value);
    }
  }
}
