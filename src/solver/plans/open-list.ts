import { isSolved } from '../../maze/status';
import { OFF_GRID } from '../../maze/world';
import { NO_NODE } from '../bucket-queue';
import { FAR } from '../distances';
import type { Context } from './context';
import { ACTOR, cellOfFact, factOf } from './facts';
import { HashSet } from './hash-set';
import { cellOfMacro, helpOfMacro, NO_HELP } from './macros';
import type { Objective, Task } from './objective';
import type { Spelling } from './spelling';
import { ARRANGEMENT, COST, GAIN, PARENT, PRIORITY, RAREST } from './search-tree';

/** How many of the latest facts count as recent. */
const RECENT_FACTS = 6;
const WIDEST_GAP = 14;
/** Positions further back than this share one bucket. */
const LAST_PRIORITY = 2047;

const slotOf = (fact: number, gain: number): number => Math.imul(fact + (gain << 21), 0x9e3779b1) >>> 17;

/**
 * Orders the positions that a search has yet to look at, by count-based novelty. First come those that hold a fact
 * that it has seldom worked with at that gain, and that were reached by one chain of cause and effect.
 */
export class OpenList {
  private readonly arrangements = new HashSet();
  private readonly words: ReturnType<Spelling['guessesFor']>;
  /** Of the node being expanded. */
  private progress = 0;
  private rarest = 0;

  constructor(
    private readonly context: Context,
    private readonly task: Task,
    private readonly objective: Objective,
  ) {
    context.factCounts.fill(0);
    this.words = context.spelling.guessesFor(objective.wanted);
  }

  /** A fact grows common while a node waits, so the node may have to go back into the queue. */
  pop(): number {
    const { tree } = this.context;
    for (let node = tree.pop(); node !== NO_NODE; node = tree.pop()) {
      const priority = this.priorityOf(node);
      if (priority <= tree.priority) return node;
      tree.push(node, priority);
    }
    return NO_NODE;
  }

  /** Starts on a node, whose facts must have been read. `stepped` is where its last move left the shield. */
  open(node: number, stepped: number): void {
    const { tree, facts, factCounts, goals } = this.context;
    const gain = tree.data[node + GAIN];
    tree.data[node + ARRANGEMENT] = facts.heldHash;
    factCounts[slotOf(factOf(stepped, ACTOR), gain)]++;
    for (let index = 0, least = Infinity; index < facts.heldCount; index++) {
      const count = ++factCounts[slotOf(facts.held[index], gain)];
      if (count < least) [least, this.rarest] = [count, facts.held[index]];
    }
    this.progress = goals.progress;
  }

  /** Queues a child of the open node. The engine has just played its macro move, and the facts have been read. */
  add(parent: number, macro: number, actor: number): void {
    const { context, task } = this;
    const { tree, facts, factCounts, state } = context;
    const { weights } = task;
    const pushes = this.pushesLeft();
    if (pushes >= FAR) return;
    const node = tree.add(parent, macro);
    const { data } = tree;
    const cell = cellOfMacro(macro);
    const isLevel = context.goals.progress === this.progress;
    const gain = isLevel ? data[parent + GAIN] : this.objective.gain();
    const isAlive = state.cellOf(actor) !== OFF_GRID;
    const actorFact = factOf(isAlive ? state.cellOf(actor) : cell, ACTOR);

    let rarest = slotOf(actorFact, gain);
    for (
      let index = facts.heldCount > 0 && facts.survives(this.rarest) ? -1 : 0;
      index < facts.madeCount;
      index++
    ) {
      const slot = slotOf(index < 0 ? this.rarest : facts.made[index], gain);
      if (factCounts[slot] < factCounts[rarest]) rarest = slot;
    }

    let cost = data[parent + COST];
    if (!isAlive) cost += weights.forDying;
    if (helpOfMacro(macro) !== NO_HELP) cost += weights.forHelp;
    if (this.isFreshStart(parent)) cost += (weights.forFreshStart * (2 + this.gapTo(cell))) >> 1;
    this.arrangements.add(facts.madeHash);

    data[node + COST] = cost;
    data[node + GAIN] = gain;
    data[node + RAREST] = rarest;
    data[node + PRIORITY] =
      cost +
      Math.max(this.objective.fullGain - gain, 0) * weights.perMissingGain +
      pushes * weights.perPush +
      context.random() * 4;
    tree.push(node, this.priorityOf(node));
  }

  /** How far a cell is from the latest changes. */
  private gapTo(cell: number): number {
    const distances = this.context.rooms.from(cell);
    const { held, heldCount } = this.context.facts;
    let gap = WIDEST_GAP;
    for (let index = 0; index < heldCount && index < RECENT_FACTS; index++)
      gap = Math.min(gap, distances[cellOfFact(held[index])]);
    return gap;
  }

  /** True if the move could have had the same effect one step earlier, so that it owes nothing to that step. */
  private isFreshStart(parent: number): boolean {
    const { tree, facts } = this.context;
    const grandparent = tree.data[parent + PARENT];
    return (
      grandparent !== NO_NODE &&
      this.arrangements.has(tree.data[grandparent + ARRANGEMENT] ^ facts.madeHash ^ facts.heldHash)
    );
  }

  private priorityOf(node: number): number {
    const { tree, factCounts } = this.context;
    const count = Math.min(factCounts[tree.data[node + RAREST]] + 1, 0x7fff);
    const halfDoublings = 31 - Math.clz32(count * count);
    const forCount = (halfDoublings * this.task.weights.perDoublingOfCount) >> 1;
    return Math.min(tree.data[node + PRIORITY] + forCount, LAST_PRIORITY);
  }

  /** The pushes that the blast or the wanted words seem to need, or `FAR` and over if one can no longer be done. */
  private pushesLeft(): number {
    let pushes = this.task.blast?.pushesLeft() ?? 0;
    for (const { word, guess } of this.words)
      if (!isSolved(this.context.state.world, word)) pushes += guess.measure();
    return pushes;
  }
}
