import type { MazeWorld } from '../../maze/world';
import type { Random } from '../random';
import type { Choices } from './choices';
import type { Errand } from './errand';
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
  /** How freely the shields can walk there. */
  room: number;
  /** The searches that have come across the fact, and those that have started from it. */
  sightings: number;
  uses: number;
  lastSearch: number;
}

const NEARBY = 6;
const ROOM_TOLERANCE = 2;
const MAX_LEADS = 20_000;
/** A new place for a shield, or something gone, is likelier to matter than a new place for a letter. */
const BREAKTHROUGH_ODDS = 3;

/** Every fact that any search has come across. The rare ones are stepping stones to what no search has met. */
export class Leads {
  private readonly leads = new Map<number, Lead>();
  private search = 0;

  constructor(
    private readonly world: MazeWorld,
    private readonly choices: Choices,
    private readonly random: Random,
  ) {}

  beginSearch(): void {
    this.search++;
  }

  /** Returns true if one of the facts has never been seen before. */
  note(
    { count, facts, entities, sightings }: Facts,
    errands: readonly Errand[],
    deeds: () => number[],
  ): boolean {
    const size = this.leads.size;
    let way: number[] | undefined;
    for (let index = 0; index < count; index++) {
      const known = this.leads.get(facts[index]);
      sightings[index] = known?.sightings ?? 1;
      if (known ? known.lastSearch === this.search : this.leads.size === MAX_LEADS) continue;
      if (known) known.lastSearch = this.search;
      if (known) known.sightings++;
      if (known && !this.displaces(known)) continue;
      const entity = entities[index];
      this.leads.set(facts[index], {
        ...(known ?? { cell: cellOfFact(facts[index]), sightings: 1, uses: 0, lastSearch: this.search }),
        errands,
        deeds: (way ??= deeds()),
        entity,
        room: this.choices.room,
        position: this.world.Position.cell[entity],
      });
    }
    return this.leads.size > size;
  }

  /** Draws a lead that has seldom been seen or used, and more often one near the centre of `distances`. */
  draw(distances: Int32Array): Lead | undefined {
    let drawn: Lead | undefined;
    let total = 0;
    for (const lead of this.leads.values()) {
      const isBreakthrough = lead.position !== lead.cell || this.world.Shield.number[lead.entity] !== 0;
      const odds =
        (isBreakthrough ? BREAKTHROUGH_ODDS : 1) /
        ((lead.sightings + lead.uses) * (NEARBY + distances[lead.cell])) ** 2;
      total += odds;
      if (this.random() * total < odds) drawn = lead;
    }
    if (drawn) drawn.uses++;
    return drawn;
  }

  /** A way that leaves the shields freer is better. Otherwise each sighting has the same chance to be kept. */
  private displaces({ room, sightings }: Lead): boolean {
    const extra = this.choices.room - room;
    return Math.abs(extra) > ROOM_TOLERANCE ? extra > 0 : this.random() * sightings < 1;
  }
}
