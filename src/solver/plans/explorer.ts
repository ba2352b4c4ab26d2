import { mark, undoTo } from '../../maze/journal';
import { LOST, OFF_GRID, STATUS, WON } from '../../maze/world';
import { PositionHash } from '../hash';
import { positionsBetweenPauses } from '../pace';
import { Snapshots } from '../snapshots';
import { ACT, NO_NODE, PARENT, SNAPSHOT } from '../state-table';
import { NOWHERE } from '../walker';
import { actOfDeed, cellOfDeed, jump, shieldOfDeed, waitAt } from './deeds';
import type { Errand } from './errand';
import { Frontier, GAIN, WAIT } from './frontier';
import { Judge } from './judge';
import type { Quest } from './quest';
import type { Workshop } from './workshop';

const NO_DEED = -1;
/** An explorer gives up at this size, whatever its patience. */
const EXPLORER_BYTES = 64 * 2 ** 20;
/** It goes on for a few positions after its quest is done, in case one of them is tidier. */
const PATIENCE_WHEN_DONE = 10;
const PATIENCE_ON_DISCOVERY = 200;
/** A deed this near to the latest changes is tried wherever it is. */
const NEAR = 2;

/** Addresses, outside the world's memory, under which the shields go into a hash. */
const [ONE_REGION, OTHER_REGION, ACTOR, IDLE_REGION, WAITING] = [-1, -2, -3, -4, -5];

/** One quest's search from the workshop's present position. It ignores the number of moves. */
export class Explorer {
  private best: number[] | null = null;
  private patience: number;
  private readonly root: number;
  private readonly judge: Judge;
  private readonly frontier: Frontier;
  private readonly snapshots: Snapshots;
  private readonly arrangement = new PositionHash(false);
  private readonly hash = new PositionHash(false);
  /** By act: 1 for those that were open from the start and are outside the quest's radius. */
  private readonly isOutside: Uint8Array;
  private readonly waits: number[] = [];

  /** `errands` are what led to the present position. */
  constructor(
    private readonly shop: Workshop,
    private readonly quest: Quest,
    private readonly errands: readonly Errand[],
  ) {
    const { world, choices } = shop;
    choices.survey();
    this.root = mark(world);
    this.patience = quest.patience;
    this.judge = new Judge(shop, quest);
    this.frontier = new Frontier(shop, quest, this.judge);
    this.snapshots = new Snapshots(world);
    this.isOutside = new Uint8Array(world.grid.length * 8);
    const distanceOf = (deed: number): number => quest.distances[cellOfDeed(deed)];
    let nearest = Infinity;
    for (const deed of choices.deeds) {
      if (distanceOf(deed) < nearest && jump(world, deed)) nearest = distanceOf(deed);
      undoTo(world, this.root);
    }
    for (const deed of choices.deeds) {
      if (distanceOf(deed) > nearest + quest.radius) this.isOutside[actOfDeed(deed)] = 1;
    }
  }

  /** Gives the best deeds that gain something, if there are any. The world is left as it was found. */
  *run(): Generator<void, number[] | null> {
    const { frontier, shop } = this;
    const pace = positionsBetweenPauses(shop.world);
    shop.leads.beginSearch();
    let node = frontier.table.add(this.hash, NO_NODE, NO_DEED, 0);
    for (; node !== NO_NODE && this.patience > 0; node = frontier.pop()) {
      this.visit(node);
      undoTo(shop.world, this.root);
      if (++shop.positions % pace !== 0) continue;
      if (frontier.table.bytes + this.snapshots.records.bytes > EXPLORER_BYTES) break;
      yield;
    }
    return this.best;
  }

  private visit(node: number): void {
    const { frontier, shop, hash, arrangement } = this;
    const { table } = frontier;
    const { world, changes, choices } = shop;
    const parent = table.get(node, PARENT);
    if (parent !== NO_NODE) {
      this.snapshots.load(table.get(parent, SNAPSHOT));
      this.play(table.get(node, ACT), table.get(node, WAIT));
    }
    changes.since(this.root);
    arrangement.reset(0, 0);
    arrangement.apply(world, changes);
    choices.survey();
    // Where a shield stands makes no difference within the region that it can walk in.
    hash.reset(arrangement.low, arrangement.high);
    hash.toggle(ONE_REGION, Math.min(choices.regions[1], choices.regions[2]));
    hash.toggle(OTHER_REGION, Math.max(choices.regions[1], choices.regions[2]));
    if (table.find(hash) !== NO_NODE) return;
    table.add(hash, NO_NODE, NO_DEED, 0);
    this.patience--;

    const verdict =
      parent === NO_NODE ? 'ordinary' : this.judge.judge(table.get(node, GAIN), table.get(parent, GAIN));
    if (verdict === 'dead') return;
    if (verdict !== 'ordinary') this.best = frontier.deedsTo(node);
    if (verdict === 'bestAndFurther') this.patience = this.quest.patience;
    if (verdict === 'done') this.patience = Math.min(this.patience, PATIENCE_WHEN_DONE);
    table.set(node, SNAPSHOT, this.snapshots.save(changes));
    frontier.facts.read(world, changes, world.shields[shieldOfDeed(table.get(node, ACT))]);
    const isDiscovery = shop.leads.note(frontier.facts, this.errands, () => frontier.deedsTo(node));
    if (isDiscovery && this.quest.enough === Infinity)
      this.patience = Math.max(this.patience, PATIENCE_ON_DISCOVERY);
    frontier.open(node, arrangement.low);
    this.expand(node);
  }

  private expand(node: number): void {
    const { shop, waits } = this;
    const { world, choices, changes, random } = shop;
    const here = mark(world);
    for (const deed of choices.deeds) {
      if (this.isOutside[actOfDeed(deed)] !== 0 && this.frontier.gapTo(cellOfDeed(deed)) > NEAR) continue;
      if (random() < this.quest.temper.helping) choices.addHelpingCells(deed, waits);
      if (!choices.isSecondBest(deed) && jump(world, deed)) {
        changes.since(here);
        choices.addSaferCells(deed, changes, waits);
        this.consider(node, deed, NOWHERE);
      }
      undoTo(world, here);
      while (waits.length > 0) {
        const wait = waits.pop()!;
        if (choices.mayWait(deed, wait) && this.play(deed, wait)) {
          changes.since(here);
          this.consider(node, deed, wait);
        }
        undoTo(world, here);
      }
    }
  }

  private play(deed: number, wait: number): boolean {
    const { world } = this.shop;
    if (wait !== NOWHERE) jump(world, waitAt(3 - shieldOfDeed(deed), wait));
    return jump(world, deed);
  }

  private consider(parent: number, deed: number, wait: number): void {
    const { frontier, hash } = this;
    const { world, changes, choices } = this.shop;
    const number = shieldOfDeed(deed);
    if (world.counters[STATUS] === LOST || this.isRuinous()) return;
    hash.reset(this.arrangement.low, this.arrangement.high);
    hash.apply(world, changes);
    const arrangement = hash.low;
    hash.toggle(ACTOR, world.Position.cell[world.shields[number]]);
    if (wait !== NOWHERE) hash.toggle(WAITING, wait);
    else if (world.Position.cell[world.shields[3 - number]] !== OFF_GRID)
      hash.toggle(IDLE_REGION, choices.regions[3 - number]);
    if (frontier.table.find(hash) !== NO_NODE) return;
    const node = frontier.table.add(hash, parent, deed, 0);
    frontier.table.set(node, WAIT, wait);
    if (world.counters[STATUS] !== WON) return frontier.add(node, arrangement);
    this.best = frontier.deedsTo(node);
    this.patience = 0;
  }

  /** Only a deed that takes several things off the grid can have set off a blast. */
  private isRuinous(): boolean {
    const { changes, world, aims } = this.shop;
    let removed = 0;
    for (let index = 0; index < changes.count; index++) {
      if (world.memory[changes.addresses[index]] === OFF_GRID) removed++;
    }
    return removed > 1 && world.counters[STATUS] !== WON && aims.test.isRuined();
  }
}
