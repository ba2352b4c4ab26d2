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
  private readonly families: Family[] = [];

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
    let pushes = 0;
    for (let index = 0; index < this.families.length; index++)
      pushes += this.assign(this.families[index], 0, 0);
    return pushes;
  }

  private pushesFor({ family, pushes }: LetterRoutes, entity: number): number {
    const cell = this.world.Position.cell[entity];
    const letter = setOfCode(this.world.Glyph.code[entity]);
    for (let member = 0; member < family.length && cell !== OFF_GRID; member++)
      if (family[member] === letter) return pushes[cell * family.length + member];
    return FAR;
  }

  /** The fewest pushes that fill the blanks from this one on. `taken` has a bit for each candidate in an earlier one. */
  private assign(family: Family, blank: number, taken: number): number {
    const { blanks, candidates } = family;
    let least = FAR;
    for (let index = 0; index < candidates.length; index++) {
      if ((taken >> index) & 1) continue;
      let cost = this.pushesFor(blanks[blank], candidates[index]);
      if (cost < least && blank + 1 < blanks.length)
        cost += this.assign(family, blank + 1, taken | (1 << index));
      if (cost < least) least = cost;
    }
    return least;
  }
}
