import { mark, undoTo } from '../../maze/journal';
import { isAlive } from '../../maze/status';
import { FLOOR, MASKS_COLLECTED, STATUS, WON, WORDS_SOLVED } from '../../maze/world';
import { CELLS_TO_BE_FREE } from './choices';
import { shieldOfDeed } from './deeds';
import type { Errand } from './errand';
import { SCORE_TOLERANCE } from './judge';
import type { Workshop } from './workshop';

export type { Errand };

/** A plan that is being put together. The workshop's world stands at its end. */
export class Draft {
  readonly errands: Errand[] = [];
  /** Where each errand starts in the journal. */
  private readonly marks: number[] = [];

  constructor(private readonly shop: Workshop) {
    undoTo(shop.world, 0);
  }

  get isWon(): boolean {
    return this.shop.world.counters[STATUS] === WON;
  }

  /** Adds an errand if all of it can be done. Unless it is trusted, it must also do good and no plain harm. */
  add(errand: Errand, isTrusted = true): boolean {
    const { world, player, aims } = this.shop;
    this.shop.checkTime();
    const start = mark(world);
    const progress = this.progress();
    const deeds: number[] = [];
    const works =
      errand.deeds.every((deed) => player.playEither(deed, deeds)) &&
      (isTrusted || ((this.progress() > progress || !errand.meetsAims) && !aims.test.isDead(false)));
    if (works)
      this.push(
        deeds.every((deed, index) => deed === errand.deeds[index]) ? errand : { ...errand, deeds },
        start,
      );
    else undoTo(world, start);
    return works;
  }

  /** Takes back the errands from `length` on, and returns them. */
  cut(length: number): Errand[] {
    if (length < this.errands.length) undoTo(this.shop.world, this.marks[length]);
    this.marks.splice(length);
    return this.errands.splice(length);
  }

  /** Drops each errand, the last first, along with those that need it, if `canSpare` them says so afterwards. */
  pare(canSpare: (dropped: readonly Errand[]) => boolean): void {
    let kept: Errand[] = [];
    for (let index = this.errands.length - 1; index >= 0; index--) {
      const [errand] = this.cut(index);
      const failed = kept.filter((later) => !this.add(later));
      kept = canSpare([errand, ...failed])
        ? kept.filter((later) => !failed.includes(later))
        : [errand, ...kept];
    }
    this.cut(0);
    for (const errand of kept) this.add(errand);
  }

  /** Keeps only the errands that those at `places` need, to leave as much as possible untouched. */
  keepOnlyFor(places: readonly number[]): void {
    const anchors = places.map((place) => this.errands[place]);
    this.pare((dropped) => !dropped.some((errand) => anchors.includes(errand)));
  }

  /** Takes back the errands at the end that meet no aim, and returns their deeds. */
  takeBackPreparations(): number[] {
    return this.cut(this.errands.findLastIndex((errand) => errand.meetsAims) + 1).flatMap(
      (errand) => errand.deeds,
    );
  }

  /** Adds what a search found as errands, less the deeds that add nothing to the score. */
  extend(found: readonly number[], score: () => number): readonly number[] {
    const { world, player } = this.shop;
    const deeds = this.trim(found, score);
    let [first, start, progress] = [0, mark(world), this.progress()];
    deeds.forEach((deed, index) => {
      player.play(deed);
      const meetsAims = this.progress() > progress;
      if (index < deeds.length - 1 && !(meetsAims && this.hasLeft(deed))) return;
      this.push({ deeds: deeds.slice(first, index + 1), cells: this.cellsChanged(start), meetsAims }, start);
      [first, start, progress] = [index + 1, mark(world), this.progress()];
    });
    return deeds;
  }

  private push(errand: Errand, start: number): void {
    this.errands.push(errand);
    this.marks.push(start);
  }

  /** Drops each deed, the last first, whose loss does not lower the score. Those that needed it go too. */
  private trim(found: readonly number[], score: () => number): number[] {
    const { world, player } = this.shop;
    const start = mark(world);
    const deeds: number[] = [];
    const marks = [start];
    for (const deed of found) if (player.playEither(deed, deeds)) marks.push(mark(world));
    let best = score();
    let kept: number[] = [];
    for (let index = deeds.length - 1; index >= 0; index--) {
      this.shop.checkTime();
      undoTo(world, marks[index]);
      const played: number[] = [];
      for (const deed of kept) player.playEither(deed, played);
      const without = score();
      kept = without >= best - SCORE_TOLERANCE ? played : [deeds[index], ...kept];
      best = Math.max(best, without);
    }
    undoTo(world, start);
    return kept;
  }

  private progress(): number {
    const { counters, ruleSet } = this.shop.world;
    return counters[ruleSet.exitNeeds === 'masks' ? MASKS_COLLECTED : WORDS_SOLVED];
  }

  /** True if the shield that did a deed is now out in the open, or dead. Only there may an errand end. */
  private hasLeft(deed: number): boolean {
    const { world, player } = this.shop;
    if (!isAlive(world, shieldOfDeed(deed))) return true;
    player.walker.flood(world.shields[shieldOfDeed(deed)]);
    return player.walker.cellCount >= CELLS_TO_BE_FREE;
  }

  private cellsChanged(start: number): number[] {
    const { journal, journalLength, grid, Shield } = this.shop.world;
    const cells = new Set<number>();
    for (let index = start; index < journalLength; index += 2) {
      const [address, before] = [journal[index], journal[index + 1]];
      if (address < grid.length && before !== FLOOR && Shield.number[before] === 0) cells.add(address);
    }
    return [...cells];
  }
}
