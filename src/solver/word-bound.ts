import { entitiesWith } from '../maze/load';
import { OFF_GRID, type MazeWorld, type WordTarget } from '../maze/world';
import { FAR } from './distances';
import type { LetterRoutes } from './letter-routes';
import { setOfCode } from './letter-sets';

interface Slot extends LetterRoutes {
  /** The entities that might fill it. */
  candidates: number[];
}

/** With more ways than this to share the letters out, each cell just takes its nearest. */
const MAX_ASSIGNMENTS = 256;

/** The fewest pushes that could spell a word. A move pushes one letter at most, so their costs add up. */
export class WordBound {
  /** Set by `measure`: the pushes and the walk to the exit, for a shield that has to do it all. */
  pushesAndExit = 0;
  /** Blanks compete for letters only within a family. */
  private readonly families: Slot[][];
  private readonly isTaken: Uint8Array;
  /** Of the family being shared out. */
  private least = 0;
  private leastWithExit = 0;

  constructor(
    private readonly world: MazeWorld,
    { cells, codes }: WordTarget,
    routesTo: (cell: number, letter: number) => LetterRoutes,
  ) {
    const entities = entitiesWith(world, world.Glyph);
    const families = new Map<number, Slot[]>();
    cells.forEach((cell, index) => {
      const letter = setOfCode(codes[index]);
      if (letter === 0) return;
      const routes = routesTo(cell, letter);
      const candidates = entities.filter((entity) =>
        routes.family.includes(setOfCode(world.Glyph.code[entity])),
      );
      const family = Math.min(...routes.family);
      families.set(family, [...(families.get(family) ?? []), { ...routes, candidates }]);
    });
    this.families = [...families.values()].flatMap((slots) =>
      slots.reduce((ways, slot) => ways * slot.candidates.length, 1) <= MAX_ASSIGNMENTS
        ? [slots]
        : slots.map((slot) => [slot]),
    );
    this.isTaken = new Uint8Array(world.Glyph.code.length);
  }

  /** The pushes, or `FAR` and over if the word can no longer be spelt. */
  measure(): number {
    let [pushes, walk] = [0, FAR];
    for (const slots of this.families) {
      this.least = this.leastWithExit = FAR;
      this.assign(slots, 0, 0, FAR);
      pushes += this.least;
      walk = Math.min(walk, this.leastWithExit - this.least);
    }
    this.pushesAndExit = pushes === 0 ? 0 : pushes + walk;
    return pushes;
  }

  /** An index into the route tables. For a letter that is gone or of another family, that of a corner wall. */
  private stateOf({ family }: LetterRoutes, entity: number): number {
    const cell = this.world.Position.cell[entity];
    const member = family.indexOf(setOfCode(this.world.Glyph.code[entity]));
    return cell === OFF_GRID || member < 0 ? 0 : cell * family.length + member;
  }

  private assign(slots: readonly Slot[], index: number, pushes: number, walk: number): void {
    const slot = slots[index];
    for (const entity of slot.candidates) {
      const state = this.stateOf(slot, entity);
      const cost = slot.pushes[state];
      if (cost === FAR || this.isTaken[entity] !== 0) continue;
      const onwards = Math.min(walk, slot.pushesAndExit[state] - cost);
      if (index === slots.length - 1) {
        this.least = Math.min(this.least, pushes + cost);
        this.leastWithExit = Math.min(this.leastWithExit, pushes + cost + onwards);
        continue;
      }
      this.isTaken[entity] = 1;
      this.assign(slots, index + 1, pushes + cost, onwards);
      this.isTaken[entity] = 0;
    }
  }
}
