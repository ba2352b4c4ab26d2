import { OFF_GRID, type MazeWorld, type WordTarget } from '../../../maze/world';
import { familyOf, setOfCode } from '../../letter-sets';
import type { Possibilities } from '../../possibilities';
import { routesOf } from './routes';

/** Some blanks, and the letters that may fill them. */
interface Demand {
  blanks: number;
  /** The cells from which a letter may reach one of the blanks. */
  live: Uint8Array;
  letters: number[];
}

/** Tells when too few letters can still reach a word's blanks, wherever in the maze they come from. */
export class Supply {
  private readonly demands: Demand[] = [];
  private readonly cells: Int32Array;

  /** `survey` is of the whole maze, in its present position. */
  constructor(
    private readonly world: MazeWorld,
    survey: Possibilities,
    { cells, codes }: WordTarget,
  ) {
    const { grid, Glyph } = world;
    this.cells = world.Position.cell.slice();
    const families = codes.map((code) => familyOf(setOfCode(code)).reduce((set, letter) => set | letter));
    for (const family of new Set(families)) {
      const routes = cells.flatMap((blank, index) =>
        families[index] === family ? [routesOf(world, survey, family, blank, -1)] : [],
      );
      for (const some of routes.length > 1 ? [routes, ...routes.map((one) => [one])] : [routes]) {
        const live = new Uint8Array(grid.length);
        for (const route of some) for (const cell of route) live[cell] = 1;
        const letters = [...grid].filter(
          (entity, cell) => live[cell] && setOfCode(Glyph.code[entity]) & family,
        );
        this.demands.push({ blanks: some.length, live, letters });
      }
    }
  }

  /** A letter that began outside the region is taken to be as well placed as it was then. */
  isShort(inside: Uint8Array): boolean {
    const { cell } = this.world.Position;
    for (const { blanks, live, letters } of this.demands) {
      let count = 0;
      for (const letter of letters)
        if (inside[this.cells[letter]] === 0 || (cell[letter] !== OFF_GRID && live[cell[letter]] === 1))
          count++;
      if (count < blanks) return true;
    }
    return false;
  }
}
