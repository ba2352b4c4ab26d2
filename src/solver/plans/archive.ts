import { HORIZONTAL } from '../../maze/directions';
import { kindOfCode } from '../../maze/objects';
import type { Random } from '../random';
import type { AbstractState } from './abstract-state';
import { ACTOR, cellOfFact, codeAt, codeOfFact, CODES, EMPTY, factOf } from './facts';
import type { Subplan } from './subplan';
import type { Weights } from './weights';

/** A way to make one fact true: some subplans, and then some macro moves. A bomb where it starts needs none. */
export interface Entry {
  fact: number;
  subplans: readonly Subplan[];
  macros: readonly number[];
  room: number;
  /** The searches that have started from it. */
  uses: number;
  lastSearch: number;
}

const NEARBY = 8;
const ROOM_TOLERANCE = 2;
const MAX_ENTRIES = 30_000;

/** Every fact that any search has come across, as in Go-Explore. The rare ones are stepping stones to what none has. */
export class Archive {
  /** By fact: how many searches have come across it. */
  readonly sightings: Int32Array;
  private readonly entries: Entry[] = [];
  /** By fact: its place in `entries`. */
  private readonly places: Int32Array;
  private readonly firstCodes: Uint8Array;
  private search = 0;
  private subplans: readonly Subplan[] = [];

  constructor(
    private readonly state: AbstractState,
    private readonly weights: Weights,
    private readonly random: Random,
  ) {
    const { world } = state;
    this.sightings = new Int32Array(world.grid.length * CODES);
    this.places = new Int32Array(this.sightings.length);
    this.firstCodes = Uint8Array.from(world.grid, (_, cell) => codeAt(world, cell));
    this.firstCodes.forEach((code, cell) => {
      if (kindOfCode(code)?.explodes)
        this.entries.push({
          fact: factOf(cell, code),
          subplans: [],
          macros: [],
          room: 0,
          uses: 0,
          lastSearch: 0,
        });
    });
  }

  /** `subplans` are what led to the search's root. */
  beginSearch(subplans: readonly Subplan[]): void {
    this.search++;
    this.subplans = subplans;
  }

  /** Returns true if the fact has never been seen before. */
  note(fact: number, macros: () => number[]): boolean {
    const { entries, subplans, search, sightings } = this;
    if (codeOfFact(fact) === this.firstCodes[cellOfFact(fact)]) return false;
    if (sightings[fact] === 0) {
      if (entries.length === MAX_ENTRIES) return false;
      sightings[fact] = 1;
      this.places[fact] = entries.length;
      entries.push({
        fact,
        subplans,
        macros: macros(),
        room: this.state.room,
        uses: 0,
        lastSearch: search,
      });
      return true;
    }
    const entry = entries[this.places[fact]];
    if (entry.lastSearch === search) return false;
    entry.lastSearch = search;
    sightings[fact]++;
    // A way that leaves the shields freer is better. Otherwise each sighting has the same chance to be kept.
    const room = this.state.room;
    if (
      Math.abs(room - entry.room) > ROOM_TOLERANCE ? room > entry.room : this.random() * sightings[fact] < 1
    )
      Object.assign(entry, { subplans, macros: macros(), room });
    return false;
  }

  /** How near to a centre any shield has acted. */
  approach(distances: Uint8Array): number {
    let nearest = 255;
    for (let cell = 0; cell < distances.length; cell++)
      if (distances[cell] < nearest && this.sightings[factOf(cell, ACTOR)] > 0) nearest = distances[cell];
    return nearest;
  }

  /** Draws an entry that has seldom been seen or used, and more often one near the centre of `distances`. */
  draw(distances: Uint8Array): Entry | undefined {
    let drawn: Entry | undefined;
    let total = 0;
    for (const entry of this.entries) {
      const { fact, uses } = entry;
      const code = codeOfFact(fact);
      const isPrimed = this.weights.primedBombOdds > 0 && this.isPrimed(fact, distances);
      if (!isPrimed && this.sightings[fact] === 0) continue;
      const wear = isPrimed ? 1 + uses : this.sightings[fact] + uses;
      const interest = isPrimed
        ? this.weights.primedBombOdds
        : code === EMPTY || code === ACTOR
          ? this.weights.breakthroughOdds
          : 1;
      const odds = interest / (wear * (NEARBY + distances[cellOfFact(fact)])) ** 2;
      total += odds;
      if (this.random() * total < odds) drawn = entry;
    }
    if (drawn) drawn.uses++;
    return drawn;
  }

  /** Reasons backwards: true for a bomb whose blast would clear something, on the way to the centre, that nothing has moved. */
  private isPrimed(fact: number, distances: Uint8Array): boolean {
    const axis = kindOfCode(codeOfFact(fact))?.explodes;
    if (!axis) return false;
    const cell = cellOfFact(fact);
    const offset = axis === HORIZONTAL ? 1 : this.state.world.width;
    return [cell - offset, cell + offset].some(
      (side) =>
        this.firstCodes[side] !== EMPTY &&
        this.sightings[factOf(side, EMPTY)] === 0 &&
        distances[side] < distances[cell],
    );
  }
}
