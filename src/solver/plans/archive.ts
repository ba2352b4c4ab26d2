import { isOnBorder } from '../../maze/board';
import { DIRECTIONS, HORIZONTAL } from '../../maze/directions';
import { kindOfCode, OBJECTS } from '../../maze/objects';
import { pickByOdds, type Random } from '../random';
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

const WALL_CODE = OBJECTS.find(({ wall }) => wall)!.glyph.charCodeAt(0);
const NEARBY = 8;
const ROOM_TOLERANCE = 2;
const MAX_ENTRIES = 30_000;

function nearestWhere(distances: Uint8Array, test: (cell: number) => boolean): number {
  let nearest = 255;
  for (let cell = 0; cell < distances.length; cell++)
    if (distances[cell] < nearest && test(cell)) nearest = distances[cell];
  return nearest;
}

/** Every fact that any search has come across, as in Go-Explore. The rare ones are stepping stones to what none has. */
export class Archive {
  /** By fact: how many searches have come across it. */
  readonly sightings: Int32Array;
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

  /** How near to a centre any shield has come. */
  approach(distances: Uint8Array): number {
    return nearestWhere(distances, (cell) => this.wasReached(cell));
  }

  /** How far a centre is from floor that no shield has reached. */
  toNewGround(distances: Uint8Array): number {
    return nearestWhere(distances, (cell) => this.firstCodes[cell] === EMPTY && !this.wasReached(cell));
  }

  /** Draws an entry that has seldom been seen or used, and more often one near the centre of `distances`. */
  draw(distances: Uint8Array, focus: number): Entry | undefined {
    const { weights, sightings } = this;
    const drawn = pickByOdds(this.random, this.entries, ({ fact, uses }) => {
      const code = codeOfFact(fact);
      const interest = code === EMPTY || code === ACTOR ? weights.breakthroughOdds : 1;
      const asRare = sightings[fact] === 0 ? 0 : interest / (sightings[fact] + uses) ** 2;
      const asBomb = this.promiseOf(fact, distances) / (1 + uses) ** weights.bombWear;
      return (asRare + asBomb) / (NEARBY + distances[cellOfFact(fact)]) ** focus;
    });
    if (drawn) drawn.uses++;
    return drawn;
  }

  /** Reasons backwards: a bomb is promising where its blast would clear a way that nothing else has. */
  private promiseOf(fact: number, distances: Uint8Array): number {
    const { firstCodes, state, weights } = this;
    const { world } = state;
    const axis = kindOfCode(codeOfFact(fact))?.explodes;
    if (!axis) return 0;
    const bomb = cellOfFact(fact);
    const offset = axis === HORIZONTAL ? 1 : world.width;
    const isNewGround = (cell: number): boolean => firstCodes[cell] !== WALL_CODE && !this.wasReached(cell);
    let promise = 0;
    for (const cell of [bomb - offset, bomb, bomb + offset]) {
      if (firstCodes[cell] === EMPTY || this.sightings[factOf(cell, EMPTY)] > 0 || isOnBorder(world, cell))
        continue;
      if (
        DIRECTIONS.some(
          (side) => cell + world.offsets[side] !== bomb && isNewGround(cell + world.offsets[side]),
        )
      )
        return weights.openingBombOdds;
      if (distances[cell] < distances[bomb]) promise = weights.diggingBombOdds;
    }
    return promise;
  }

  private wasReached(cell: number): boolean {
    return (this.reached[this.state.wordOf[cell]] & this.state.bitOf[cell]) !== 0;
  }

  private noteAreas(): void {
    const { state, reached } = this;
    if (state.shieldsAlive < this.shieldsAtFirst) return;
    for (let word = 0; word < reached.length; word++)
      reached[word] |= state.bits[state.area(0) + word] | state.bits[state.area(1) + word];
  }
}
