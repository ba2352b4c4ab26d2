import { entitiesWith } from '../maze/load';
import { OFF_GRID, type MazeWorld, type WordTarget } from '../maze/world';
import { FAR } from './distances';
import type { LetterRoutes } from './letter-routes';
import { setOfCode } from './letter-sets';

/** Blanks that compete for the same letters, and the entities that might fill them. */
interface Family {
  blanks: LetterRoutes[];
  candidates: number[];
}

/** With more letters in a family than this, and more ways than this to share them out, each cell takes its nearest. */
const FEW_LETTERS = 5;
const MAX_ASSIGNMENTS = 256;

/** The fewest pushes that could spell a word. A move pushes one letter at most, so their costs add up. */
export class WordBound {
  /** Set by `measure`: the pushes and the walk to the exit, for a shield that has to do it all. */
  pushesAndExit = 0;
  private readonly families: Family[] = [];
  /** Of the family being shared out. */
  private least = 0;
  private leastWithExit = 0;

  constructor(
    private readonly world: MazeWorld,
    { cells, codes }: Pick<WordTarget, 'cells' | 'codes'>,
    routesTo: (cell: number, letter: number) => LetterRoutes,
    entities: readonly number[] = entitiesWith(world, world.Glyph),
  ) {
    const families = new Map<number, Family>();
    cells.forEach((cell, index) => {
      const letter = setOfCode(codes[index]);
      if (letter === 0) return;
      const routes = routesTo(cell, letter);
      const set = routes.family.reduce((all, member) => all | member);
      if (families.has(set)) return void families.get(set)!.blanks.push(routes);
      const candidates = entities.filter((entity) => set & setOfCode(world.Glyph.code[entity]));
      families.set(set, { blanks: [routes], candidates });
    });
    for (const { blanks, candidates } of families.values()) {
      const isShared =
        candidates.length <= FEW_LETTERS || candidates.length ** blanks.length <= MAX_ASSIGNMENTS;
      if (isShared) this.families.push({ blanks, candidates });
      else for (const blank of blanks) this.families.push({ blanks: [blank], candidates });
    }
  }

  /** The pushes, or `FAR` and over if the word can no longer be spelt. */
  measure(): number {
    const { families } = this;
    let pushes = 0;
    let walk = FAR;
    for (let index = 0; index < families.length; index++) {
      this.least = this.leastWithExit = FAR;
      this.assign(families[index], 0, 0, 0, FAR);
      pushes += this.least;
      walk = Math.min(walk, this.leastWithExit - this.least);
    }
    this.pushesAndExit = pushes === 0 ? 0 : pushes + walk;
    return pushes;
  }

  /** An index into the route tables. For a letter that is gone or of another family, that of a corner wall. */
  private stateOf({ family }: LetterRoutes, entity: number): number {
    const cell = this.world.Position.cell[entity];
    const letter = setOfCode(this.world.Glyph.code[entity]);
    for (let member = 0; member < family.length && cell !== OFF_GRID; member++)
      if (family[member] === letter) return cell * family.length + member;
    return 0;
  }

  /** `taken` has a bit for each candidate that fills an earlier blank. */
  private assign(family: Family, blank: number, taken: number, pushes: number, walk: number): void {
    const { blanks, candidates } = family;
    const routes = blanks[blank];
    for (let index = 0; index < candidates.length; index++) {
      const state = this.stateOf(routes, candidates[index]);
      const cost = routes.pushes[state];
      if (cost === FAR || (taken >> index) & 1) continue;
      const onwards = Math.min(walk, routes.pushesAndExit[state] - cost);
      if (blank < blanks.length - 1)
        this.assign(family, blank + 1, taken | (1 << index), pushes + cost, onwards);
      else {
        this.least = Math.min(this.least, pushes + cost);
        this.leastWithExit = Math.min(this.leastWithExit, pushes + cost + onwards);
      }
    }
  }
}
