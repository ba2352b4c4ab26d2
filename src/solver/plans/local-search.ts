import { mark, undoTo } from '../../maze/journal';
import { OFF_GRID, WORDS_SOLVED } from '../../maze/world';
import { NO_NODE } from '../bucket-queue';
import { scramble } from '../hash';
import { positionsBetweenPauses } from '../pace';
import { NOBODY, type Checkpoint } from './abstract-state';
import type { Context } from './context';
import { ACTOR, factOf } from './facts';
import { HashSet } from './hash-set';
import { cellOfMacro, directionOfMacro, helpOfMacro, NO_HELP } from './macros';
import { Objective, type Task } from './objective';
import { OpenList } from './open-list';
import { GAIN, MACRO, PARENT } from './search-tree';

/** Scores this close count as equal. */
export const SCORE_TOLERANCE = 0.025;
/** It goes on for a little after its task is done, in case a tidier position is near. */
const PATIENCE_WHEN_DONE = 12;
const PATIENCE_ON_DISCOVERY = 200;
const ARCHIVED_FACTS = 4;

/** One task's best-first search from the context's present position. It ignores the number of moves. */
export class LocalSearch {
  readonly objective: Objective;
  private readonly openList: OpenList;
  private readonly root: Checkpoint;
  private readonly generated = new HashSet();
  private readonly expanded = new HashSet();
  /** A board of the cells to step from. */
  private readonly zone: Int32Array;
  private best = NO_NODE;
  private bestScore: number;
  private bestGain = 0;
  private leastPushes = Infinity;
  private visits = 0;
  private patience: number;

  constructor(
    private readonly context: Context,
    private readonly task: Task,
  ) {
    const { state } = context;
    this.root = state.save();
    this.patience = task.patience;
    this.objective = new Objective(context, task);
    this.openList = new OpenList(context, task, this.objective);
    this.bestScore = this.objective.score();
    this.zone = state.within(task.distances, this.nearestMove() + task.radius);
  }

  /** Gives the macro moves to the best position, if one is better than the root. The state is left as it was found. */
  *run(): Generator<void, number[] | null> {
    const { context, openList } = this;
    const { tree, state } = context;
    const pace = 4 * positionsBetweenPauses(state.world);
    context.facts.beginSearch();
    for (let node = tree.begin(this.root); node !== NO_NODE; node = openList.pop()) {
      if (this.patience <= 0 || tree.bytes >= context.searchBytes) break;
      this.visit(node);
      if (++context.positions % pace === 0) yield;
    }
    state.restore(this.root);
    return this.best === NO_NODE ? null : tree.macrosTo(this.best);
  }

  /** How near to the centre of interest anything can be done. */
  private nearestMove(): number {
    const { state, successors } = this.context;
    let nearest = 255;
    successors.list(new Int32Array(state.size).fill(-1));
    for (const macro of successors.macros.subarray(0, successors.count)) {
      const distance = this.task.distances[cellOfMacro(macro)];
      if (distance < nearest && state.step(state.actorFor(macro), macro)) nearest = distance;
      undoTo(state.world, this.root.mark);
    }
    return nearest;
  }

  private visit(node: number): void {
    const { tree, state, facts, archive } = this.context;
    const parent = tree.data[node + PARENT];
    const macro = tree.data[node + MACRO];
    if (parent !== NO_NODE) {
      tree.load(parent);
      if (!state.play(macro)) return;
    }
    facts.readPosition(this.root.mark);
    const areas = [this.hashOfArea(0), this.hashOfArea(1)];
    const key = scramble(facts.heldHash + state.world.counters[WORDS_SOLVED]) ^ (areas[0] + areas[1]);
    if (!this.expanded.add(key)) return;
    this.visits++;
    this.patience--;
    if (parent !== NO_NODE && !this.judge(node)) return;
    tree.save(node);

    const stepped = cellOfMacro(macro) + state.world.offsets[directionOfMacro(macro)];
    const macros = (): number[] => tree.macrosTo(node);
    for (let index = -1; parent !== NO_NODE && index < facts.heldCount && index < ARCHIVED_FACTS; index++) {
      const fact = index < 0 ? factOf(stepped, ACTOR) : facts.held[index];
      if (archive.note(fact, macros) && this.task.enough === Infinity)
        this.patience = Math.max(this.patience, PATIENCE_ON_DISCOVERY);
    }
    this.openList.open(node, stepped);
    this.expand(node, areas);
  }

  private expand(node: number, areas: readonly number[]): void {
    const { state, successors, facts, goals } = this.context;
    const { world } = state;
    successors.list(this.zone);
    if (this.task.weights.helping) successors.addHelped();
    const here = mark(world);
    for (let index = 0; index < successors.count; index++) {
      const macro = successors.macros[index];
      const actor = state.actorFor(macro);
      if (actor !== NOBODY && state.step(actor, macro)) {
        facts.readMove(here);
        const idle = helpOfMacro(macro) === NO_HELP ? areas[1 - actor] : state.cellOf(1 - actor);
        const isOver = state.cellOf(actor) === OFF_GRID && state.areaSize(1 - actor) === 0;
        const key = scramble(facts.madeHash + state.cellOf(actor)) + idle;
        if (state.isWon) [this.best, this.patience] = [this.context.tree.add(node, macro), 0];
        else if (
          !isOver &&
          this.generated.add(scramble(key)) &&
          !(facts.changedCount > 1 && this.hasBlasted(here) && goals.isRuined())
        )
          this.openList.add(node, macro, actor);
      }
      undoTo(world, here);
    }
  }

  private hasBlasted(since: number): boolean {
    const { journal, journalLength, grid, Explodes } = this.context.state.world;
    for (let index = since; index < journalLength; index += 2)
      if (journal[index] < grid.length && Explodes.axis[journal[index + 1]] !== 0) return true;
    return false;
  }

  private hashOfArea(shield: number): number {
    const { state } = this.context;
    let hash = 0;
    for (let word = state.area(shield), end = word + state.size; word < end; word++)
      hash = (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + state.bits[word] + 1) | 0;
    return scramble(hash);
  }

  /** Notes a better position. Returns false if it has spoiled a word. */
  private judge(node: number): boolean {
    const { objective, task } = this;
    const pushes = task.blast?.pushesLeft() ?? Infinity;
    if (pushes < this.leastPushes) this.patience = Math.max(this.patience, task.patience);
    this.leastPushes = Math.min(this.leastPushes, pushes);
    const score = objective.score();
    if (score <= this.bestScore + SCORE_TOLERANCE) return true;
    if (this.context.spelling.isSpoiled()) return false;
    const gain = this.context.tree.data[node + GAIN];
    if (gain > this.bestGain) this.patience = Math.max(this.patience, task.patience);
    if (objective.isDone()) this.patience = Math.min(this.patience, PATIENCE_WHEN_DONE + (this.visits >> 2));
    [this.best, this.bestScore, this.bestGain] = [node, score, Math.max(gain, this.bestGain)];
    return true;
  }
}
