import { isOnBorder } from '../../maze/board';
import { SOLVED, type MazeWorld, type WordTarget } from '../../maze/world';
import { routesTo, type LetterRoutes, type Terrain } from '../../solver/letter-routes';
import { GRAVITATING, setsHoldFor } from '../../solver/letter-sets';
import { WordBound } from '../../solver/word-bound';

export type Spelling = Pick<WordTarget, 'cells' | 'codes'>;

const EVERY_LETTER = -1;
/** Most of a maker's layouts have the walls of one of the last few. */
const REMEMBERED = 8;

/** A terrain that follows from the walls alone, so that its routes serve wherever the letters start. */
class Walls implements Terrain {
  readonly striking: Int32Array;
  private readonly routes = new Map<number, LetterRoutes>();

  /** `hits` has a bit for each direction in which some letter gravitates. */
  constructor(
    private readonly world: MazeWorld,
    readonly letters: Int32Array,
    readonly hits: number,
  ) {
    this.striking = new Int32Array(letters.length);
    GRAVITATING.forEach((falling, direction) => {
      if (((hits >> direction) & 1) === 0) return;
      for (let cell = 0; cell < letters.length; cell++)
        if (letters[cell] !== 0) this.striking[cell] |= letters[cell - world.offsets[direction]] & falling;
    });
  }

  mayStand(cell: number): boolean {
    return this.letters[cell] !== 0;
  }

  routesTo(blank: number, letter: number): LetterRoutes {
    const key = blank * 32 + Math.clz32(letter);
    if (!this.routes.has(key)) this.routes.set(key, routesTo(this.world, this, blank, letter));
    return this.routes.get(key)!;
  }
}

/** The fewest pushes that could still spell the words. `FAR` or more means that none can. */
export class PushBound {
  private readonly open: Int32Array;
  /** The latest first. */
  private readonly known: Walls[] = [];
  private words: WordBound[] = [];
  private skipsSolved = true;

  constructor(private readonly world: MazeWorld) {
    this.open = new Int32Array(world.grid.length);
  }

  /** Aims at the room's own words, or else at one other spelling. */
  prepare(objects: readonly number[], other?: Spelling): void {
    const { world } = this;
    const spellings = !setsHoldFor(world) ? [] : other ? [other] : world.words;
    const walls = this.survey(spellings);
    this.skipsSolved = !other;
    this.words = spellings.map(
      (spelling) => new WordBound(world, spelling, (blank, letter) => walls.routesTo(blank, letter), objects),
    );
  }

  measure(): number {
    const { words } = this;
    let most = 0;
    for (let word = 0; word < words.length; word++) {
      if (!this.skipsSolved || this.world.counters[SOLVED + word] === 0)
        most = Math.max(most, words[word].measure());
    }
    return most;
  }

  /** A blast takes a bomb and the letter that set it off, so before a lone word is spelt both must be spare. */
  private mayBlast(spellings: readonly Spelling[]): boolean {
    const { gravitators, Glyph, Explodes } = this.world;
    const needed = spellings.length === 1 ? [...spellings[0].codes] : [];
    const spare = gravitators.filter((letter) => {
      const index = needed.indexOf(Glyph.code[letter]);
      if (index >= 0) needed[index] = 0;
      return index < 0;
    });
    return spare.length > 1 && spare.some((letter) => Explodes.axis[letter] !== 0);
  }

  private survey(spellings: readonly Spelling[]): Walls {
    const { world, open, known } = this;
    const { grid, Wall, Exit, Teleport } = world;
    const mayBlast = this.mayBlast(spellings);
    let hits = 0;
    for (const letter of world.gravitators) hits |= 1 << world.Gravitates.direction[letter];
    for (let cell = 0; cell < grid.length; cell++) {
      const entity = grid[cell];
      const isSolid = Wall.present[entity] + Exit.present[entity] + Teleport.present[entity] > 0;
      open[cell] = !isSolid || (mayBlast && !isOnBorder(world, cell)) ? EVERY_LETTER : 0;
    }
    const index = known.findIndex((walls) => walls.hits === hits && isSame(walls.letters, open));
    known.unshift(index < 0 ? new Walls(world, open.slice(), hits) : known.splice(index, 1)[0]);
    if (known.length > REMEMBERED) known.pop();
    return known[0];
  }
}

function isSame(one: Int32Array, other: Int32Array): boolean {
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) return false;
  return true;
}
