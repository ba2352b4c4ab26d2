import { entitiesWith } from '../maze/load';
import { OFF_GRID, type MazeWorld, type WordTarget } from '../maze/world';
import { FAR } from './distances';
import { routesTo, type LetterRoutes } from './letter-routes';
import { setOfCode } from './letter-sets';
import type { Reach } from './reach';

interface Slot extends LetterRoutes {
  /** The entities that might fill it. */
  candidates: number[];
}

/** With more ways than this to share the letters out, each cell just takes its nearest. */
const MAX_ASSIGNMENTS = 256;

/** The fewest pushes that could spell a word. A move pushes one letter at most, so their costs add up. */
export class WordBound {
  /** Set by `measure`: the pushes, or `FAR` and over if the word can no longer be spelt. */
  pushes = 0;
  /** Set by `measure`: the pushes and the walk to the exit, for a shield that has to do it all. */
  pushesAndExit = 0;
  private readonly slots: Slot[];
  private readonly isTaken: Uint8Array;
  private readonly sharesOut: boolean;

  constructor(
    private readonly world: MazeWorld,
    reach: Reach,
    { cells, codes }: WordTarget,
    toExit: Int32Array,
  ) {
    const entities = entitiesWith(world, world.Glyph);
    this.slots = cells.flatMap((cell, index) => {
      const letter = setOfCode(codes[index]);
      if (letter === 0) return [];
      const routes = routesTo(world, reach, cell, letter, toExit);
      const candidates = entities.filter((entity) => routes.pushes[this.stateOf(routes, entity)] < FAR);
      return [{ ...routes, candidates }];
    });
    this.isTaken = new Uint8Array(world.Glyph.code.length);
    this.sharesOut = this.slots.reduce((ways, slot) => ways * slot.candidates.length, 1) <= MAX_ASSIGNMENTS;
  }

  measure(): void {
    this.pushes = this.pushesAndExit = FAR;
    if (this.sharesOut) this.assign(0, 0, FAR);
    else this.takeNearest();
  }

  /** An index into the route tables. For a letter that is gone or of another family, that of a corner wall. */
  private stateOf({ family }: LetterRoutes, entity: number): number {
    const cell = this.world.Position.cell[entity];
    const member = family.indexOf(setOfCode(this.world.Glyph.code[entity]));
    return cell === OFF_GRID || member < 0 ? 0 : cell * family.length + member;
  }

  private assign(index: number, pushes: number, walk: number): void {
    if (index === this.slots.length) {
      this.pushes = Math.min(this.pushes, pushes);
      this.pushesAndExit = Math.min(this.pushesAndExit, pushes === 0 ? 0 : pushes + walk);
      return;
    }
    const slot = this.slots[index];
    for (const entity of slot.candidates) {
      const state = this.stateOf(slot, entity);
      const cost = slot.pushes[state];
      if (cost === FAR || this.isTaken[entity] !== 0) continue;
      this.isTaken[entity] = 1;
      this.assign(index + 1, pushes + cost, Math.min(walk, slot.pushesAndExit[state] - cost));
      this.isTaken[entity] = 0;
    }
  }

  private takeNearest(): void {
    let pushes = 0;
    for (const slot of this.slots) {
      let nearest = FAR;
      for (const entity of slot.candidates)
        nearest = Math.min(nearest, slot.pushes[this.stateOf(slot, entity)]);
      pushes += nearest;
    }
    this.pushes = this.pushesAndExit = pushes;
  }
}
