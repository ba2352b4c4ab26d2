import { pickByOdds, type Random } from '../random';
import type { AbstractState } from './abstract-state';
import { ACTOR, cellOfFact, codeAt, codeOfFact, CODES, EMPTY, factOf } from './facts';
import type { Subplan } from './subplan';
import type { Weights } from './weights';

/** A way to make one fact true: some subplans, and then some macro moves. */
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
  private readonly sightings: Int32Array;
  private readonly entries: Entry[] = [];
  /** By fact: its place in `entries`. */
  private readonly places: Int32Array;
  private readonly firstCodes: Uint8Array;
  /** A board of the cells that a shield has been able to walk to, without the death of the other. */
  private readonly reached: Int32Array;
  private readonly shieldsAtFirst: number;
  private search = 0;
  private subplans: readonly Subplan[] = [];

  constructor(
    private readonly state: AbstractState,
    private readonly weights: Weights,
    private readonly random: Random,
  ) {
    const { world } = state;
    this.sightings = new Int32Array(world.grid.length * CODES);
    this.reached = new Int32Array(state.size);
    this.shieldsAtFirst = state.shieldsAlive;
    this.places = new Int32Array(this.sightings.length);
    this.firstCodes = Uint8Array.from(world.grid, (_, cell) => codeAt(world, cell));
  }

  /** `subplans` are what led to the search's root. */
  beginSearch(subplans: readonly Subplan[]): void {
    this.search++;
    this.noteAreas();
    this.subplans = subplans;
  }

  /** Returns true if the fact has never been seen before. */
  note(fact: number, macros: () => number[]): boolean {
    const { entries, subplans, search, sightings } = this;
    if (codeOfFact(fact) === this.firstCodes[cellOfFact(fact)]) return false;
    if (sightings[fact] === 0) {
      if (entries.length === MAX_ENTRIES) return false;
      sightings[fact] = 1;
      this.noteAreas();
      this.places[fact] = entries.length;
      entries.push({ fact, subplans, macros: macros(), room: this.state.room, uses: 0, lastSearch: search });
      return true;
    }
    const entry = entries[this.places[fact]];
    if (entry.lastSearch === search) return false;
    this.noteAreas();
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

  /** How many searches have found a cell empty that did not start so. */
  timesCleared(cell: number): number {
    return this.sightings[factOf(cell, EMPTY)];
  }

  /** A way to empty a cell that has been cleared. */
  clearing(cell: number): Entry {
    return this.entries[this.places[factOf(cell, EMPTY)]];
  }

  wasReached(cell: number): boolean {
    return (this.reached[this.state.wordOf[cell]] & this.state.bitOf[cell]) !== 0;
  }

  /** How near to a centre any shield has come. */
  approach(distances: Uint8Array): number {
    let nearest = 255;
    for (let cell = 0; cell < distances.length; cell++)
      if (distances[cell] < nearest && this.wasReached(cell)) nearest = distances[cell];
    return nearest;
  }

  /** Draws an entry that has seldom been seen or used, and more often one near the centre of `distances`. */
  draw(distances: Uint8Array, focus: number): Entry | undefined {
    const { weights, sightings } = this;
    const byDistance = Float64Array.from({ length: 256 }, (_, distance) => (NEARBY + distance) ** -focus);
    const drawn = pickByOdds(this.random, this.entries, ({ fact, uses }) => {
      const code = codeOfFact(fact);
      const interest = code === EMPTY || code === ACTOR ? weights.breakthroughOdds : 1;
      return (interest * byDistance[distances[cellOfFact(fact)]]) / (sightings[fact] + uses) ** 2;
    });
    if (drawn) drawn.uses++;
    return drawn;
  }

  private noteAreas(): void {
    const { state, reached } = this;
    if (state.shieldsAlive < this.shieldsAtFirst) return;
    for (let word = 0; word < reached.length; word++)
      reached[word] |= state.bits[state.area(0) + word] | state.bits[state.area(1) + word];
  }
}
