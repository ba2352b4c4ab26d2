import { OFF_GRID, type MazeWorld, type WordTarget } from '../../../maze/world';
import { familyOf, setOfCode } from '../../letter-sets';
import type { Possibilities } from '../../possibilities';
import { isLetterEntity } from './pieces';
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

  /** `survey` is of the whole maze, in its present position. */
  constructor(
    private readonly world: MazeWorld,
    survey: Possibilities,
    { cells, codes }: WordTarget,
  ) {
    const { grid, Glyph } = world;
    const families = codes.map((code) => familyOf(setOfCode(code)).reduce((set, letter) => set | letter));
    for (const family of new Set(families)) {
      // A blank that wants a shield has no family.
      if (family === 0) continue;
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

  /** A test of the `pieces` where they are. Any other letter is taken to be as well placed as it was at first. */
  shortageOf(pieces: readonly number[]): () => boolean {
    const { cell } = this.world.Position;
    const demands = this.demands
      .map(({ blanks, live, letters }) => {
        const ours = letters.filter(
          (letter) => pieces.includes(letter) && isLetterEntity(this.world, letter),
        );
        return { blanks: blanks - (letters.length - ours.length), live, letters: ours };
      })
      .filter(({ blanks }) => blanks > 0);
    return () => {
      for (const { blanks, live, letters } of demands) {
        let count = 0;
        for (const letter of letters) if (cell[letter] !== OFF_GRID) count += live[cell[letter]];
        if (count < blanks) return true;
      }
      return false;
    };
  }
}
