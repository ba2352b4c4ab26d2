import { isAlive, isSolved, movesLeft } from '../maze/status';
import { MASKS_COLLECTED, OFF_GRID, STATUS, WON, type MazeWorld } from '../maze/world';
import { DeadTest } from './dead';
import { distancesTo, FAR } from './distances';
import { routesTo } from './letter-routes';
import { lettersOf } from './patterns/letter-graphs';
import { PatternBound } from './patterns/pattern-bound';
import type { Goal } from './search';
import { WordBound } from './word-bound';

/** Tables are made for this many cells in all, so that a huge maze gets a weaker estimate, not a slow start. */
export const TABLE_CELLS = 100_000;
const PATTERN_CELLS = 256;
/** Each letter counts once for each word. */
const PATTERN_LETTERS = 24;
/** Entries of pattern databases earned by each position searched. This gives them somewhat over half of the time. */
const ENTRIES_PER_POSITION = 600;

/** The letters for pattern databases to follow. Null unless a lone shield walks among a few, on about one screen. */
function lettersForPatterns(world: MazeWorld): number[] | null {
  const { ruleSet, teleports, grid, words } = world;
  const isAlone = isAlive(world, 1) !== isAlive(world, 2);
  if (!isAlone || !ruleSet.settles || teleports.length > 0 || grid.length > PATTERN_CELLS) return null;
  const letters = lettersOf(world);
  return letters && letters.length * words.length <= PATTERN_LETTERS ? letters : null;
}

/** Winning, with an estimate that is never too high. It holds from the world's present position onwards. */
export class WinGoal implements Goal {
  /** The bound of each word that is unsolved and has tables. */
  private readonly words: { index: number; bound: WordBound; patterns: PatternBound | null }[] = [];
  private readonly masks: { mask: number; distances: Int32Array }[];
  private readonly allMasks: readonly number[];
  private readonly toExit: Int32Array;
  private readonly isDead: boolean;
  private readonly hasTables: boolean;

  constructor(world: MazeWorld) {
    const test = new DeadTest(world);
    const { cell } = world.Position;
    const isPresent = (entity: number): boolean => cell[entity] !== OFF_GRID;
    this.isDead = test.isDead();
    this.hasTables = test.isReachSound;
    const exits = test.exits.filter(isPresent).map((exit) => cell[exit]);
    this.toExit = distancesTo(world, test.reach, exits);

    let tables = this.hasTables ? Math.floor(TABLE_CELLS / world.grid.length) : 0;
    this.allMasks = test.masks;
    this.masks = test.masks
      .filter(isPresent)
      .sort((a, b) => this.toExit[cell[b]] - this.toExit[cell[a]])
      .slice(0, tables)
      .map((mask) => ({ mask, distances: distancesTo(world, test.reach, [cell[mask]]) }));
    const letters = this.isDead ? null : lettersForPatterns(world);
    world.words.forEach((word, index) => {
      if (isSolved(world, index) || word.cells.length > tables) return;
      tables -= word.cells.length;
      const bound = new WordBound(world, word, (blank, letter) => routesTo(world, test.reach, blank, letter));
      this.words.push({
        index,
        bound,
        patterns: letters && new PatternBound(world, word, letters, this.toExit),
      });
    });
  }

  isReached(world: MazeWorld): boolean {
    return world.counters[STATUS] === WON;
  }

  refine(positions: number): boolean {
    const allowance = (positions * ENTRIES_PER_POSITION) / this.words.length;
    return this.words.filter(({ patterns }) => patterns?.refine(allowance)).length > 0;
  }

  estimate(world: MazeWorld): number {
    if (this.isDead) return Infinity;
    if (!this.hasTables) return 1;
    const first = world.Position.cell[world.shields[1]];
    const second = world.Position.cell[world.shields[2]];
    const one = first === OFF_GRID ? second : first;
    const other = second === OFF_GRID ? one : second;
    const needed = Math.max(
      Math.min(this.toExit[one], this.toExit[other]),
      world.ruleSet.exitNeeds === 'masks' ? this.forMasks(world, one, other) : this.forWords(world, one),
    );
    const bonus = (world.maskTotal - world.counters[MASKS_COLLECTED]) * world.ruleSet.movesPerMask;
    return needed >= FAR / 2 || needed > movesLeft(world) + bonus ? Infinity : needed;
  }

  private forMasks(world: MazeWorld, one: number, other: number): number {
    const { toExit } = this;
    const { cell } = world.Position;
    let left = 0;
    for (const mask of this.allMasks) if (cell[mask] !== OFF_GRID) left++;
    if (left + world.counters[MASKS_COLLECTED] < world.maskTotal) return FAR;
    let needed = left + 1;
    for (const { mask, distances } of this.masks) {
      if (cell[mask] === OFF_GRID) continue;
      const onwards = toExit[cell[mask]];
      const byOne = distances[one] + (one === other ? onwards : Math.min(onwards, toExit[other]));
      const byOther = one === other ? FAR : distances[other] + Math.min(onwards, toExit[one]);
      needed = Math.max(needed, Math.min(byOne, byOther));
    }
    return needed;
  }

  private forWords(world: MazeWorld, shield: number): number {
    let needed = 0;
    for (const { index, bound, patterns } of this.words) {
      if (isSolved(world, index)) continue;
      if (patterns) needed = Math.max(needed, patterns.measure(shield));
      if (needed >= FAR || patterns?.isThorough) continue;
      needed = Math.max(needed, bound.measure() + 1);
    }
    return needed;
  }
}
