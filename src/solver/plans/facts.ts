import { OFF_GRID, type MazeWorld } from '../../maze/world';
import { entityAt, type Changes } from '../changes';
import { scramble } from '../hash';

// A fact is that some kind of object has come to a cell, or that the object in a cell has gone.

const MAX_FACTS = 32;
const GONE = 0;
const A_SHIELD = 1;

const factOf = (cell: number, code: number): number => (cell << 7) | code;
export const cellOfFact = (fact: number): number => fact >> 7;

/** The latest facts that some changes have made true. Of the shields, only `actor` makes one. */
export class Facts {
  count = 0;
  readonly facts = new Int32Array(MAX_FACTS);
  readonly hashes = new Int32Array(MAX_FACTS);
  readonly entities = new Int32Array(MAX_FACTS);
  /** Set by `Leads.note`: how many searches have come across each. */
  readonly sightings = new Int32Array(MAX_FACTS);

  read(world: MazeWorld, changes: Changes, actor: number): void {
    this.count = 0;
    for (let index = 0; index < changes.count && this.count < MAX_FACTS; index++) {
      const address = changes.addresses[index];
      const entity = entityAt(world, address);
      const isShield = world.Shield.number[entity] !== 0;
      const cell = world.Position.cell[entity];
      if (entity === 0 || (isShield && (entity !== actor || cell === OFF_GRID))) continue;
      const code = isShield ? A_SHIELD : world.Glyph.code[entity];
      this.entities[this.count] = entity;
      this.facts[this.count] = cell === OFF_GRID ? factOf(changes.before(address), GONE) : factOf(cell, code);
      this.hashes[this.count] = scramble(this.facts[this.count++]);
    }
  }
}
