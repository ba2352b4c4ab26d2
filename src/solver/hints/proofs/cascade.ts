import { flip, isOpen, remove } from '../../../maze/board';
import { axisOf, DIRECTIONS, HORIZONTAL, VERTICAL, type Axis } from '../../../maze/directions';
import { mark, undoTo, write } from '../../../maze/journal';
import { release, wakeTogether } from '../../../maze/queue';
import { blastLine } from '../../../maze/systems/explosion';
import { gravitySystem } from '../../../maze/systems/gravity';
import { setSliding, slideSystem } from '../../../maze/systems/slide';
import { supportSystem } from '../../../maze/systems/support';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { scramble } from '../../hash';
import { setOfCode } from '../../letter-sets';
import { BLASTED, BLOCKED, STRUCK, struck, type Trace } from './trace';

export const NO_GHOST = -1;
const MOST_ORDERS = 1000;
const NO_CELLS: readonly number[] = [];

/** Told of each way in which an act may end, with the world in it, and of a cell in which it took a ghost's help. */
export type Ending = (ghost: number) => void;

/**
 * Plays out an act among ghosts: the objects that are off the grid, and known only by their trace. It follows the real
 * queue until it comes near a ghost. From there on the order is unknown, so it tries every order, and all that ghosts may do.
 */
export class Cascade {
  turns = 0;
  /** True once an act has had too many orders to try, which leaves the search incomplete. */
  isSwamped = false;
  /** The cells in which a waiting shield would have stopped or caught the letter that was pushed. */
  catches: readonly number[] = NO_CELLS;
  /** 1 for each cell in which a ghost could have made a difference. */
  readonly footprint: Uint8Array;
  /** How often acts have met a ghost in each cell. */
  readonly contacts: Int32Array;
  private readonly seen = new Set<number>();
  private readonly stamps: Int32Array;
  private readonly homes: Int32Array;
  private readonly isOurs: Uint8Array;
  private stamp = 0;
  private start = 0;
  private pushed = FLOOR;

  constructor(
    private readonly world: MazeWorld,
    private readonly letters: readonly number[],
    private readonly ghosts: Uint8Array,
    private readonly trace: Trace,
    private readonly end: Ending,
  ) {
    this.stamps = new Int32Array(world.memory.length);
    this.homes = world.Position.cell.slice();
    this.isOurs = new Uint8Array(this.homes.length);
    for (const letter of letters) this.isOurs[letter] = 1;
    this.contacts = new Int32Array(world.grid.length);
    this.footprint = new Uint8Array(world.grid.length);
  }

  /** Follows a shield's step, which began at the journal's mark `start`, and moved `pushed`. */
  follow(start: number, pushed: number): void {
    const { world } = this;
    this.start = start;
    this.pushed = pushed;
    this.catches = NO_CELLS;
    this.noteCatch();
    let ghost = this.contact(start, 0);
    let isWhole = true;
    while (ghost === NO_GHOST && isWhole && (world.queueHead < world.queueTail || this.releaseRest())) {
      const before = mark(world);
      const tail = world.queueTail;
      isWhole = this.turn(world.grid[world.queue[world.queueHead++]]);
      ghost = this.contact(before, tail);
    }
    if (isWhole && ghost === NO_GHOST) return this.end(NO_GHOST);
    const due = this.takeQueue([]);
    if (!isWhole) return;
    this.contacts[ghost]++;
    this.seen.clear();
    this.explore(due, due, NO_GHOST);
  }

  /** Tries all that a ghost may set going in a position at rest, and gives a cell in which one holds a letter up. */
  haunt(start: number): number {
    const { ghosts, letters } = this;
    const { cell } = this.world.Position;
    let isNear = false;
    for (const letter of letters)
      isNear ||= cell[letter] !== OFF_GRID && (ghosts[cell[letter]] | ghosts[this.aheadOf(letter)]) !== 0;
    if (!isNear) return NO_GHOST;
    this.start = start;
    this.pushed = FLOOR;
    if (this.seen.size > 0) this.seen.clear();
    this.branch([], [], NO_GHOST);
    return this.heldUp();
  }

  /** A cell in which only a ghost can be holding a letter up. */
  private heldUp(): number {
    const letter = this.letters.find(
      (each) =>
        this.mayMove(each) &&
        this.world.grid[this.aheadOf(each)] === FLOOR &&
        this.ghosts[this.aheadOf(each)] & BLOCKED,
    );
    return letter === undefined ? NO_GHOST : this.aheadOf(letter);
  }

  /** Adds what has happened since a mark of the journal and of the queue to the trace. Gives a cell in which it met a ghost. */
  private contact(since: number, tail: number): number {
    const { world, ghosts, footprint } = this;
    const { grid, journal, journalLength, queue, queueTail, Glyph, Position } = world;
    let ghost = NO_GHOST;
    for (let index = since; index < journalLength; index += 2) {
      const cell = journal[index];
      if (cell >= grid.length) {
        const flipped = cell - Glyph.base;
        if (flipped >= 0 && flipped < Glyph.code.length) this.note(flipped, Position.cell[flipped]);
        continue;
      }
      this.note(journal[index + 1], cell);
      this.note(grid[cell], cell);
      footprint[cell] = 1;
      if (ghosts[cell] !== 0) ghost = cell;
    }
    for (let index = tail; index < queueTail; index++) {
      const ahead = this.aheadOf(grid[queue[index]]);
      footprint[ahead] = 1;
      if (ghosts[ahead] & BLOCKED) ghost = ahead;
    }
    return ghost;
  }

  private note(entity: number, cell: number): void {
    const { Shield, Glyph } = this.world;
    if (entity === FLOOR || Shield.number[entity] !== 0) return;
    this.trace.flag(cell, BLOCKED);
    this.trace.addLetters(cell, setOfCode(Glyph.code[entity]));
  }

  /** The `due` letters are in the queue. Those `stirred` have been, and since it holds cells, may get a turn more. */
  private explore(due: number[], stirred: number[], ghost: number): void {
    const { world, ghosts } = this;
    const { Sliding, Position } = world;
    due = due.filter((letter) => Position.cell[letter] !== OFF_GRID);
    const isHeld = (letter: number): boolean =>
      Sliding.direction[letter] === 0 && (ghosts[this.aheadOf(letter)] & BLOCKED) !== 0;
    if (due.every(isHeld)) {
      if (!this.releaseRest()) {
        this.end(ghost);
        // The rest can follow from that position, by `haunt`.
        if (stirred.every((letter) => !this.mayMove(letter) || isHeld(letter))) return;
      } else {
        const released = this.takeQueue([]);
        this.explore(released, union(stirred, released), ghost);
      }
    }
    this.isSwamped ||= this.seen.size > MOST_ORDERS;
    if (!this.isSwamped && this.isNew(due, stirred)) this.branch(due, stirred, ghost);
  }

  /** Tries each thing that may happen next. */
  private branch(due: number[], stirred: number[], ghost: number): void {
    const { world, ghosts } = this;
    const { Position, Sliding, Explodes, Flips } = world;
    const before = mark(world);
    const next = (stillDue: number[], helper: number, isWhole = true): void => {
      const nowDue = this.takeQueue(stillDue);
      this.contact(before, 0);
      if (isWhole) this.explore(nowDue, union(stirred, [...nowDue, ...this.leftHanging(before)]), helper);
      undoTo(world, before);
    };
    for (const letter of this.letters) {
      const cell = Position.cell[letter];
      if (cell === OFF_GRID) continue;
      const ahead = this.aheadOf(letter);
      const isBlocked = (ghosts[ahead] & BLOCKED) !== 0;
      const isDue = due.includes(letter);
      if (isDue || ((isBlocked || stirred.includes(letter)) && this.mayMove(letter))) {
        const isWhole = this.turn(letter);
        next(
          isDue ? due.filter((other) => other !== letter) : due,
          isDue || cell !== this.homes[letter] ? ghost : ahead,
          isWhole,
        );
      }
      if (isBlocked && Sliding.direction[letter] !== 0) {
        setSliding(world, letter, 0);
        release(world, letter);
        this.noteCatch();
        next(
          due.filter((other) => other !== letter),
          ahead,
        );
      }
      if (ghosts[cell] & BLASTED) {
        this.destroy(cell);
        next(due, cell);
      }
      if ((ghosts[cell] & STRUCK) === 0) continue;
      if (Explodes.axis[letter] !== 0) next(due, cell, this.detonate(letter));
      for (const direction of Flips.present[letter] ? DIRECTIONS : []) {
        if ((ghosts[cell] & struck(direction)) === 0) continue;
        flip(world, letter, axisOf(direction), false);
        next(due, cell);
      }
    }
  }

  /** A letter's turn by the real rules. False if a mask that the exit needs is blasted, so that no win goes this way. */
  private turn(letter: number): boolean {
    const { world } = this;
    this.turns++;
    if (this.isOurs[letter] === 0) return true;
    if (world.Sliding.direction[letter] !== 0) {
      slideSystem(world, letter);
      this.noteCatch();
    } else if (world.Gravitates.direction[letter] !== 0) {
      const cell = world.Position.cell[letter];
      const obstacle = world.grid[this.aheadOf(letter)];
      if (world.Explodes.axis[obstacle] !== 0) {
        if (!this.noteBlast(obstacle)) return false;
        this.trace.flag(cell, BLASTED | BLOCKED);
      }
      gravitySystem(world, letter);
    }
    return true;
  }

  /** A ghost sets a bomb off. */
  private detonate(bomb: number): boolean {
    const { world } = this;
    const centre = world.Position.cell[bomb];
    if (!this.noteBlast(bomb)) return false;
    for (const direction of DIRECTIONS)
      if (this.ghosts[centre] & struck(direction))
        this.trace.flag(centre - world.offsets[direction], BLASTED | BLOCKED);
    const line = this.lineOf(bomb);
    for (const cell of line) this.destroy(cell);
    wakeTogether(world, line, HORIZONTAL);
    wakeTogether(world, line, VERTICAL);
    return true;
  }

  private noteBlast(bomb: number): boolean {
    const { world } = this;
    const { grid, Mask } = world;
    const line = this.lineOf(bomb);
    for (const cell of line) this.footprint[cell] = 1;
    if (world.ruleSet.exitNeeds === 'masks' && line.some((cell) => Mask.present[grid[cell]])) return false;
    for (const cell of line) {
      this.trace.flag(cell, BLASTED | BLOCKED);
      // The journal is what tells where a waiting shield cannot have been.
      write(world, cell, grid[cell]);
    }
    return true;
  }

  private lineOf(bomb: number): number[] {
    const { world } = this;
    return blastLine(world, world.Position.cell[bomb], world.Explodes.axis[bomb] as Axis);
  }

  private destroy(cell: number): void {
    const { world } = this;
    const entity = world.grid[cell];
    if (entity === FLOOR) return;
    remove(world, entity, 'blasted');
    setSliding(world, entity, 0);
  }

  private noteCatch(): void {
    const { pushed } = this;
    if (pushed === FLOOR || this.world.Position.cell[pushed] === OFF_GRID) return;
    const ahead = this.aheadOf(pushed);
    // A shield adds nothing where a ghost may stop a slide.
    if (this.world.Sliding.direction[pushed] !== 0 && this.ghosts[ahead] & BLOCKED) return;
    if (this.world.grid[ahead] === FLOOR && !this.catches.includes(ahead))
      this.catches = [...this.catches, ahead];
  }

  /** The cell that a letter is heading for, or its own if it neither slides nor gravitates. */
  private aheadOf(letter: number): number {
    const { Position, Sliding, Gravitates, offsets } = this.world;
    return Position.cell[letter] + offsets[Sliding.direction[letter] || Gravitates.direction[letter]];
  }

  private mayMove(letter: number): boolean {
    const { world } = this;
    const direction = world.Gravitates.direction[letter];
    if (direction === 0 || world.Position.cell[letter] === OFF_GRID) return false;
    const ahead = this.aheadOf(letter);
    const obstacle = world.grid[ahead];
    return (
      isOpen(world, ahead, direction) || (world.Explodes.axis[obstacle] | world.Shield.number[obstacle]) !== 0
    );
  }

  /** The letters whose fronts have been cleared since a mark, whether or not that woke them. */
  private leftHanging(since: number): number[] {
    const { journal, journalLength, grid } = this.world;
    const cleared: number[] = [];
    for (let index = since; index < journalLength; index += 2)
      if (journal[index] < grid.length && grid[journal[index]] === FLOOR) cleared.push(journal[index]);
    return this.letters.filter((letter) => this.mayMove(letter) && cleared.includes(this.aheadOf(letter)));
  }

  /** Queues what must fall when all has come to rest, which is not what a ghost may be holding. True if there is any. */
  private releaseRest(): boolean {
    const { world } = this;
    world.queueHead = world.queueTail = 0;
    if (!world.ruleSet.settles || !supportSystem(world, this.start)) return false;
    const { queue, queueTail, grid } = world;
    world.queueTail = 0;
    for (let index = 0; index < queueTail; index++) {
      const ahead = this.aheadOf(grid[queue[index]]);
      this.footprint[ahead] = 1;
      if ((this.ghosts[ahead] & BLOCKED) === 0 && this.isOurs[grid[queue[index]]])
        queue[world.queueTail++] = queue[index];
    }
    return world.queueTail > 0;
  }

  private takeQueue(due: number[]): number[] {
    const { world } = this;
    for (let index = world.queueHead; index < world.queueTail; index++) {
      const letter = world.grid[world.queue[index]];
      const isMoving = (world.Gravitates.direction[letter] | world.Sliding.direction[letter]) !== 0;
      if (isMoving && this.isOurs[letter] && !due.includes(letter)) due = [...due, letter];
    }
    world.queueHead = world.queueTail = 0;
    return due;
  }

  private isNew(due: readonly number[], stirred: readonly number[]): boolean {
    const { journal, journalLength, memory } = this.world;
    const stamp = ++this.stamp;
    this.turns += 4;
    let low = 0;
    let high = 0;
    const add = (bits: number): void => {
      low = (low + scramble(bits)) | 0;
      high = (high + scramble(~bits)) | 0;
    };
    for (let index = this.start; index < journalLength; index += 2) {
      const address = journal[index];
      if (this.stamps[address] !== stamp) add(scramble(address) + memory[address]);
      this.stamps[address] = stamp;
    }
    for (const letter of due) add(scramble(-1) + letter);
    for (const letter of stirred) add(scramble(-2) + letter);
    const { size } = this.seen;
    return this.seen.add((high >>> 12) * 2 ** 32 + (low >>> 0)).size > size;
  }
}

function union(one: number[], other: readonly number[]): number[] {
  return other.every((each) => one.includes(each)) ? one : [...new Set([...one, ...other])];
}
