import { isSolved } from '../../maze/status';
import { MASKS_COLLECTED, OFF_GRID, WORDS_SOLVED } from '../../maze/world';
import { FAR } from '../distances';
import { ACT, COST, EXTRA, NO_NODE, PARENT, StateTable } from '../state-table';
import { NOWHERE } from '../walker';
import { cellOfDeed, shieldOfDeed, waitAt } from './deeds';
import { cellOfFact, Facts } from './facts';
import type { Judge } from './judge';
import { BitSet, Novelty } from './novelty';
import type { Quest } from './quest';
import type { Workshop } from './workshop';

/** Where the other shield waits while the node's deed is done, or `NOWHERE`. */
export const WAIT = EXTRA;
export const GAIN = EXTRA + 1;
const RAREST = EXTRA + 2;
const BASE_PRIORITY = EXTRA + 3;
const ARRANGEMENT = EXTRA + 4;
const EXTRA_FIELDS = 5;

const FOR_DYING = 24;
const FOR_NO_HABIT = 8;
const WIDEST_GAP = 12;
const GAP_FACTS = 6;

/**
 * The positions that an explorer has yet to look at, in the order that it should. First come those that hold
 * a fact that it has seldom worked with, and that were reached by one chain of cause and effect.
 */
export class Frontier {
  readonly table = new StateTable(EXTRA_FIELDS);
  /** The facts of the node that is being expanded. */
  readonly facts = new Facts();
  private readonly made = new Facts();
  private readonly novelty: Novelty;
  private readonly arrangements: BitSet;
  private progress = 0;
  private shieldsAlive = 0;

  constructor(
    private readonly shop: Workshop,
    private readonly quest: Quest,
    private readonly judge: Judge,
  ) {
    const power = Math.min(Math.ceil(Math.log2(quest.patience)) + 10, 26);
    this.novelty = new Novelty(power);
    this.arrangements = new BitSet(power);
  }

  /** A fact grows common while a node waits, so the node may have to go back into the queue. */
  pop(): number {
    const { table } = this;
    for (let node = table.pop(); node !== NO_NODE; node = table.pop()) {
      const priority = this.priorityOf(node);
      if (priority <= table.priority) return node;
      table.push(node, priority);
    }
    return NO_NODE;
  }

  /** Starts on a node, whose `facts` must have been read. */
  open(node: number, arrangement: number): void {
    const { world } = this.shop;
    this.table.set(node, ARRANGEMENT, arrangement);
    this.novelty.visit(this.facts, this.table.get(node, GAIN), this.quest.temper.isCurious);
    this.progress = world.counters[MASKS_COLLECTED] + world.counters[WORDS_SOLVED];
    this.shieldsAlive = this.countShields();
  }

  /** Queues a child of the open node. The workshop's `changes` are those that its deed made. */
  add(node: number, arrangement: number): void {
    const { table, shop, quest, facts, made, novelty } = this;
    const { world, changes } = shop;
    const { temper } = quest;
    const pushes = this.pushesLeft();
    if (pushes >= FAR) return;
    const parent = table.get(node, PARENT);
    const deed = table.get(node, ACT);
    const isLevel = world.counters[MASKS_COLLECTED] + world.counters[WORDS_SOLVED] === this.progress;
    const gain = isLevel ? table.get(parent, GAIN) : this.judge.gain();
    made.read(world, changes, world.shields[shieldOfDeed(deed)]);
    const rarest = novelty.rarest(world, changes, facts, made, gain);
    const hasNewPair = novelty.addPairs(world, changes, facts, made, gain);
    const isHabit = temper.followsHabits && shop.isHabit(table.get(parent, ACT), deed);

    // A new fact forgives half of what it cost to get there.
    let cost = table.get(parent, COST) >> (novelty.counts[rarest] === 0 ? 1 : 0);
    if (!isHabit) cost++;
    if (!isHabit && this.isFreshStart(parent, arrangement)) {
      cost += (temper.forFreshStart * (2 + this.gapTo(cellOfDeed(deed)))) >> 1;
    }
    if (table.get(node, WAIT) !== NOWHERE) cost += temper.forWaiting;
    if (this.countShields() < this.shieldsAlive) cost += FOR_DYING;
    this.arrangements.add(arrangement);

    const isDeserting =
      temper.fearsTraps &&
      isLevel &&
      shop.choices.room < this.judge.freeRoom - 2 &&
      shop.choices.hasAmpleRoom(shieldOfDeed(deed));
    const priority =
      cost +
      Math.max(this.judge.fullGain - (isDeserting ? 0 : gain), 0) * temper.perMissingGain +
      (isHabit ? 0 : FOR_NO_HABIT + (hasNewPair ? 0 : temper.forOldPairs)) +
      pushes * temper.perPush +
      quest.distances[cellOfDeed(deed)] * temper.perCellFromCentre +
      shop.random() * 4;
    table.set(node, COST, cost);
    table.set(node, GAIN, gain);
    table.set(node, RAREST, rarest);
    table.set(node, BASE_PRIORITY, priority);
    table.push(node, this.priorityOf(node));
  }

  /** How far a cell is from the latest changes on the way to the open node. */
  gapTo(cell: number): number {
    const { facts } = this;
    const { columns, rows } = this.shop;
    let gap = WIDEST_GAP;
    for (let index = 0; index < facts.count && index < GAP_FACTS; index++) {
      const other = cellOfFact(facts.facts[index]);
      gap = Math.min(gap, Math.abs(columns[other] - columns[cell]) + Math.abs(rows[other] - rows[cell]));
    }
    return gap;
  }

  deedsTo(last: number): number[] {
    const { table } = this;
    const deeds: number[] = [];
    for (let node = last; table.get(node, PARENT) !== NO_NODE; node = table.get(node, PARENT)) {
      const deed = table.get(node, ACT);
      const wait = table.get(node, WAIT);
      deeds.push(deed);
      if (wait !== NOWHERE) deeds.push(waitAt(3 - shieldOfDeed(deed), wait));
    }
    return deeds.reverse();
  }

  /** True if a deed could have had the same effect one step earlier, so that it owes nothing to that step. */
  private isFreshStart(parent: number, arrangement: number): boolean {
    const { table } = this;
    const grandparent = table.get(parent, PARENT);
    const effect = arrangement ^ table.get(parent, ARRANGEMENT);
    return grandparent !== NO_NODE && this.arrangements.has(table.get(grandparent, ARRANGEMENT) ^ effect);
  }

  private priorityOf(node: number): number {
    const count = Math.min(this.novelty.counts[this.table.get(node, RAREST)] + 1, 0x7fff);
    return this.table.get(node, BASE_PRIORITY) + 4 * (31 - Math.clz32(count * count));
  }

  private countShields(): number {
    const { Position, shields } = this.shop.world;
    return Number(Position.cell[shields[1]] !== OFF_GRID) + Number(Position.cell[shields[2]] !== OFF_GRID);
  }

  /** The fewest pushes that could spell the target word, or `FAR` if some word can no longer be spelt. */
  private pushesLeft(): number {
    let pushes = 0;
    for (const { index, bound } of this.shop.goal.words) {
      if (isSolved(this.shop.world, index)) continue;
      bound.measure();
      if (bound.pushes >= FAR) return FAR;
      if (this.quest.isWanted[index]) pushes += bound.pushes;
    }
    return pushes;
  }
}
