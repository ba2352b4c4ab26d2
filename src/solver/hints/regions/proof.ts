import { mark, setCounter, undoTo } from '../../../maze/journal';
import { roomOfCell } from '../../../maze/rooms';
import { isSolved } from '../../../maze/status';
import { SOLVED, type MazeWorld } from '../../../maze/world';
import { Cut } from './cut';
import { leaveGoal, spellGoal, type Goal } from './goals';
import { NOBODY, Outside } from './outside';
import { RegionSearch } from './region-search';
import { Regions, type Region } from './regions';
import { Supply } from './supply';

/** Acts between two looks at the budget. */
const SLICE = 200;
/** A survey takes about as long as this many acts. */
const SURVEY_WORK = 500;

/** Takes note of work done, and says whether there may be more. */
export type Budget = (work: number) => boolean;

/**
 * Tries to prove that a word cannot be spelt or, without one, that the masks around a cell cannot be taken and the maze left.
 * It is assume-guarantee reasoning: each region is searched exactly as if no letter or blast came in, `Outside` covers
 * the rest as if none got out, and regions grow, merge and are added until both hold. Rooms only say where to begin.
 */
export class Proof {
  private readonly regions: Regions;
  readonly outside: Outside;
  private readonly supply: Supply | null = null;

  constructor(
    private readonly world: MazeWorld,
    readonly cell: number,
    readonly word: number | null,
    /** Cells of other rooms to search too, since they may have shut a shield in. */
    others: readonly number[] = [],
  ) {
    this.outside = new Outside(world);
    this.regions = new Regions(world);
    if (word !== null) this.supply = new Supply(world, this.survey(), world.words[word]);
    const room = roomOfCell(world, cell);
    this.regions.add(room, word !== null ? world.words[word].cells : room ? [] : [cell]);
    for (const other of others) this.regions.add(roomOfCell(world, other), []);
  }

  /** Leaves the world as it was. After 'unfinished', it can be run again with a new budget. */
  run(mayGoOn: Budget): 'proved' | 'failed' | 'unfinished' {
    while (mayGoOn(SURVEY_WORK)) {
      this.survey();
      if (this.takeInIntruder()) continue;
      if (this.giveUpIntruded()) continue;
      const unsettled = this.firstUnsettled();
      if (!unsettled) return 'proved';
      if (this.search(...unsettled, mayGoOn) === 'met') return 'failed';
    }
    return 'unfinished';
  }

  private isSearched(word: number): boolean {
    return this.world.words[word].cells.some((cell) => this.regions.holding(cell));
  }

  /** The gates that are still shut of some of the other words. */
  private gatesOf(isWanted: (word: number) => boolean): number[] {
    const { world } = this;
    return world.words
      .flatMap(({ gates }, word) =>
        word !== this.word && !isSolved(world, word) && isWanted(word) ? gates : [],
      )
      .filter((gate) => world.grid[gate] !== 0 && world.Filter.axes[world.grid[gate]] !== 0);
  }

  private survey(): Outside {
    const { all } = this.regions;
    const findings = {
      territory: all.flatMap(({ territory }) => [...territory]),
      gates: this.gatesOf((word) => this.isSearched(word)),
      reached: all.flatMap(({ reached }) => [...reached]),
      barred: all.flatMap(({ cells, reached }) => [...cells].filter((cell) => !reached.has(cell))),
    };
    return this.outside.surveyAround(findings, this.word);
  }

  /** Gives a region of its own to a letter that the survey lets into a territory, to see whether it really can get there. */
  private takeInIntruder(): boolean {
    const { world, regions, outside } = this;
    const letter = regions.all
      .flatMap(({ territory }) => [...territory].map((cell) => outside.intruder[cell]))
      .find((cell) => cell !== NOBODY);
    if (letter !== undefined) regions.add(roomOfCell(world, letter), [letter]);
    return letter !== undefined;
  }

  /** Leaves to the survey the cells that it lets a letter into, and that no region needs. */
  private giveUpIntruded(): boolean {
    let hasShrunk = false;
    for (const { cells } of this.regions.all)
      for (const cell of cells) if (this.outside.intruder[cell] !== NOBODY) hasShrunk = cells.delete(cell);
    return hasShrunk;
  }

  private firstUnsettled(): [Region, Cut, Goal] | null {
    const { world, outside, word, regions } = this;
    const isHopeless = world.words.some(
      (each, index) => !isSolved(world, index) && !this.isSearched(index) && !outside.maySpell(each),
    );
    const gates = this.gatesOf((index) => this.isSearched(index) || outside.maySpell(world.words[index]));
    for (const region of regions.all) {
      const inside = new Uint8Array(world.grid.length);
      for (const cell of region.cells) inside[cell] = 1;
      const cut = new Cut(
        world,
        inside,
        outside,
        gates.filter((gate) => inside[gate]).map((gate) => world.grid[gate]),
      );
      const isFirst = region === regions.all[0];
      const goal =
        isFirst && word !== null
          ? spellGoal(world, cut, word, this.supply!)
          : leaveGoal(world, cut, !isFirst || isHopeless);
      if (region.settledAs !== cut.shape + goal.shape) return [region, cut, goal];
    }
    return null;
  }

  private search(region: Region, cut: Cut, goal: Goal, mayGoOn: Budget): RegionSearch['status'] {
    const { world, regions } = this;
    const { grid, offsets, Gravitates } = world;
    // What a letter rests on must be searched too, unless it can never go.
    const fronts = [...region.territory].map((cell) => cell + offsets[Gravitates.direction[grid[cell]]]);
    const loose = fronts.filter((front) => !cut.inside[front] && this.outside.mayEmpty[front]);
    regions.claim(region, loose);
    if (loose.length > 0) return 'searching';

    const before = mark(world);
    const isFirst = region === regions.all[0];
    for (const word of world.words.keys())
      if (!isFirst || word !== this.word) setCounter(world, SOLVED + word, 1);
    const search = new RegionSearch(world, cut, goal);
    // A leak means searching again, but going on for a while finds others to mend at the same time.
    for (let end = Infinity; search.status === 'searching' && search.work < end && mayGoOn(SLICE);) {
      search.advance(SLICE);
      if (search.leaks > 0) end = Math.min(end, search.work + 10 * SLICE);
    }
    undoTo(world, before);

    if (search.status === 'exhausted' && search.leaks === 0) region.settledAs = cut.shape + goal.shape;
    for (const cell of region.cells) if (search.reached[cell]) region.reached.add(cell);
    const changed = [...grid.keys()].filter((cell) => search.changed[cell]);
    regions.claim(region, changed);
    regions.widen(
      region,
      changed.filter((cell) => !cut.inside[cell]),
    );
    return search.status;
  }
}
