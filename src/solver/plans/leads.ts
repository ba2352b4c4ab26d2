import type { MazeWorld } from '../../maze/world';
import type { Random } from '../random';
import type { Errand } from './draft';
import { cellOfFact, type Facts } from './facts';

/** A way to make one fact true. */
export interface Lead {
  errands: readonly Errand[];
  /** What to do after the errands. */
  deeds: readonly number[];
  /** The object that the fact is about, and where it must be. */
  entity: number;
  position: number;
  cell: number;
  /** The searches that have come across the fact, and those that have started from it. */
  sightings: number;
  uses: number;
  lastSearch: number;
}

const MAX_LEADS = 20_000;
/** A new place for a shield, or something gone, is likelier to matter than a new place for a letter. */
const BREAKTHROUGH_ODDS = 3;

/** Every fact that any search has come across. The rare ones are stepping stones to what no search has met. */
export class Leads {
  private readonly leads = new Map<number, Lead>();
  private search = 0;

  constructor(
    private readonly world: MazeWorld,
    private readonly random: Random,
  ) {}

  beginSearch(): void {
    this.search++;
  }

  note({ count, facts, entities }: Facts, errands: readonly Errand[], deeds: () => number[]): void {
    let way: number[] | undefined;
    for (let index = 0; index < count; index++) {
      const known = this.leads.get(facts[index]);
      if (known ? known.lastSearch === this.search : this.leads.size === MAX_LEADS) continue;
      if (known) known.lastSearch = this.search;
      // Each sighting has the same chance of being the one that is kept.
      if (known && this.random() * ++known.sightings >= 1) continue;
      const entity = entities[index];
      this.leads.set(facts[index], {
        ...(known ?? { cell: cellOfFact(facts[index]), sightings: 1, uses: 0, lastSearch: this.search }),
        errands,
        deeds: (way ??= deeds()),
        entity,
        position: this.world.Position.cell[entity],
      });
    }
  }

  /** Draws a lead that has seldom been seen or used. */
  draw(): Lead | undefined {
    let drawn: Lead | undefined;
    let total = 0;
    for (const lead of this.leads.values()) {
      const isBreakthrough = lead.position !== lead.cell || this.world.Shield.number[lead.entity] !== 0;
      const odds = (isBreakthrough ? BREAKTHROUGH_ODDS : 1) / (lead.sightings + lead.uses) ** 2;
      total += odds;
      if (this.random() * total < odds) drawn = lead;
    }
    if (drawn) drawn.uses++;
    return drawn;
  }
}
