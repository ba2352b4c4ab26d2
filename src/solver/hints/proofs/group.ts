import { FLOOR, type MazeWorld } from '../../../maze/world';
import { setOfCode } from '../../letter-sets';
import type { Goal } from './goals';
import { GroupSearch, type View } from './group-search';
import type { Outside } from './outside';
import { isLetterEntity, isPiece } from './pieces';
import { shapeOf } from './shape';
import { BLASTED, BLOCKED, Trace } from './trace';

/** Objects that are searched together, and all that their searches have found. */
export class Group {
  readonly trace: Trace;
  private search: GroupSearch | null = null;
  /** The latest view for which the search is known to hold, however it goes on. */
  private checked: View | null = null;
  private hasMetGhosts = false;

  constructor(
    private readonly world: MazeWorld,
    readonly pieces: readonly number[],
  ) {
    this.trace = new Trace(world);
  }

  /** The same pieces, less whatever they did with the help of ghosts that may now turn out not to come. */
  afresh(): Group {
    return this.hasMetGhosts || this.search?.hasMetGhosts ? new Group(this.world, this.pieces) : this;
  }

  /** The cells that the pieces keep the shields out of, as far as has been found. */
  barred(): number[] {
    return this.search ? this.territory().filter((cell) => !this.trace.reached[cell]) : [];
  }

  /** `ghosts` is what all other letters may do. The objects that are taken off the grid are added to it. */
  viewOf(outside: Outside, ghosts: Trace, barred: readonly number[]): View {
    const { world } = this;
    const { grid, Shield, Filter, Mask, Glyph } = world;
    const gates = outside.gates();
    const ours = new Set(this.pieces);
    const mayGo = (entity: number, cell: number): boolean => {
      const isBlasted = (ghosts.flags[cell] & BLASTED) !== 0;
      if (!isPiece(world, entity)) return isBlasted;
      if (!ours.has(entity)) return outside.mayEmpty[cell] !== 0 || ghosts.letters[cell] !== 0;
      if (Filter.axes[entity]) return (ghosts.flags[cell] & BLOCKED) !== 0 || gates.includes(cell);
      // The search follows what blasts do to a letter, and no win blasts a mask that the exit needs.
      const isNeeded = Mask.present[entity] !== 0 && world.ruleSet.exitNeeds === 'masks';
      return isBlasted && !isNeeded && !isLetterEntity(world, entity);
    };
    const absent: number[] = [];
    for (let cell = 0; cell < grid.length; cell++) {
      const entity = grid[cell];
      if (entity === FLOOR || Shield.number[entity] || !mayGo(entity, cell)) continue;
      absent.push(entity);
      ours.delete(entity);
      ghosts.flag(cell, BLOCKED);
      ghosts.addLetters(cell, setOfCode(Glyph.code[entity]));
    }
    return { pieces: [...ours], absent, ghosts, barred };
  }

  /** The search so far if it would have gone just the same in this view, and otherwise a new one. */
  searchIn(view: View, goal: Goal | null): GroupSearch {
    const { world, search } = this;
    if (search && this.checked === view) return search;
    if (search) {
      const centres = this.territory();
      search.footprint.forEach((isIn, cell) => isIn && centres.push(cell));
      const [was, now] = [search.view, view].map((each) => shapeOf(world, each, centres, goal?.cells ?? []));
      if (was.length === now.length && was.every((value, index) => value === now[index])) {
        if (search.status === 'exhausted') this.checked = view;
        return search;
      }
      this.hasMetGhosts ||= search.hasMetGhosts;
    }
    this.checked = view;
    return (this.search = new GroupSearch(world, view, this.trace, goal));
  }

  private territory(): number[] {
    return [...this.pieces.map((piece) => this.world.Position.cell[piece]), ...this.trace.cells()];
  }
}
