import { isOnBorder } from '../../maze/board';
import { ANY_SHIELD } from '../../maze/maze';
import { SOLVED, type MazeWorld, type WordTarget } from '../../maze/world';
import { FAMILY } from '../families';
import { codeOf } from '../layout';
import { keyOf, KEYS, WALKABLE_FACT } from './positions';
import { DEAD, RouteCache, routeIndex, type Terrain } from './routes';

export type Spelling = Pick<WordTarget, 'cells' | 'codes'>;

/** The blanks of one word that want letters of one family, and the letters that could fill them. */
interface Group {
  family: number;
  routes: Uint8Array[];
  letters: number[];
}

const ANY_SHIELD_CODE = codeOf(ANY_SHIELD);
/** With more letters in a family than this, each blank just takes its nearest. */
const MOST_SHARED_OUT = 5;

/** The fewest pushes that could still spell the words. `DEAD` or more means that none can. */
export class PushBound {
  private readonly terrain: Terrain;
  private readonly caches: RouteCache[] = [];
  private words: Group[][] = [];
  private skipsSolved = true;

  constructor(private readonly world: MazeWorld) {
    this.terrain = {
      offsets: world.offsets,
      open: new Uint8Array(world.grid.length),
      hits: 0,
      low: 0,
      high: 0,
    };
  }

  /** Aims at the room's own words, or else at one other spelling. */
  prepare(objects: readonly number[], other?: Spelling): void {
    const { world } = this;
    const spellings = other ? [other] : world.words;
    this.skipsSolved = !other;
    this.survey(spellings);
    let used = 0;
    this.words = spellings.map(({ cells, codes }) => {
      const groups: Group[] = [];
      codes.forEach((code, index) => {
        if (code === ANY_SHIELD_CODE) return;
        const routes = (this.caches[used++] ??= new RouteCache()).routesTo(this.terrain, cells[index], code);
        const family = FAMILY[code];
        const group = groups.find((known) => known.family === family);
        if (group) return void group.routes.push(routes);
        const letters = objects.filter((entity) => FAMILY[world.Glyph.code[entity]] === family);
        groups.push({ family, routes: [routes], letters });
      });
      return groups;
    });
  }

  measure(): number {
    const { words } = this;
    const { counters, Position, Glyph } = this.world;
    let most = 0;
    for (let word = 0; word < words.length; word++) {
      if (this.skipsSolved && counters[SOLVED + word] !== 0) continue;
      const groups = words[word];
      let pushes = 0;
      for (let index = 0; index < groups.length; index++) {
        const { routes, letters } = groups[index];
        pushes +=
          letters.length === 1 && routes.length === 1
            ? routes[0][routeIndex(Glyph.code[letters[0]], Position.cell[letters[0]])]
            : this.shareOut(groups[index], 0, 0);
      }
      if (pushes > most) most = pushes;
    }
    return most;
  }

  private shareOut(group: Group, blank: number, taken: number): number {
    const { routes, letters } = group;
    if (blank === routes.length) return 0;
    const { Position, Glyph } = this.world;
    const isShared = letters.length <= MOST_SHARED_OUT;
    let least = DEAD;
    for (let index = 0; index < letters.length; index++) {
      if (isShared && (taken >> index) & 1) continue;
      let cost = routes[blank][routeIndex(Glyph.code[letters[index]], Position.cell[letters[index]])];
      if (isShared && cost < least) cost += this.shareOut(group, blank + 1, taken | (1 << index));
      if (cost < least) least = cost;
    }
    return isShared ? least : least + this.shareOut(group, blank + 1, 0);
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

  private survey(spellings: readonly Spelling[]): void {
    const { world, terrain } = this;
    const { grid, Wall, Exit, Teleport } = world;
    const mayBlast = this.mayBlast(spellings);
    let hits = 0;
    for (const letter of world.gravitators) hits |= 1 << world.Gravitates.direction[letter];
    let low = hits;
    let high = hits;
    for (let cell = 0; cell < grid.length; cell++) {
      const entity = grid[cell];
      const isSolid = Wall.present[entity] + Exit.present[entity] + Teleport.present[entity] > 0;
      const isOpen = !isSolid || (mayBlast && !isOnBorder(world, cell));
      terrain.open[cell] = isOpen ? 1 : 0;
      if (!isOpen) continue;
      low ^= KEYS[keyOf(WALKABLE_FACT, cell)];
      high ^= KEYS[keyOf(WALKABLE_FACT, cell) + 1];
    }
    terrain.hits = hits;
    terrain.low = low;
    terrain.high = high;
  }
}
