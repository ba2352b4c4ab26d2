import { cellOfState, type LetterGraph } from './letter-graphs';

/** The cells that the shield may stand in, numbered from 0. */
export interface Floor {
  /** The number of each cell of the grid, or -1. */
  numbers: Int32Array;
  /** The numbers of the four neighbours of each. A closed side leads back to the cell itself. */
  neighbours: Int32Array;
  /** The fewest moves to the exit from each, or -1 if the shield cannot be there as the word is spelt. */
  finishes: Int32Array;
}

/** An edge of a letter's graph, taken backwards. Those that end alike are chained. */
interface Pull {
  /** What to add to an entry's index. */
  change: number;
  /** The first cell that the letter moves into, and the last. */
  first: number;
  last: number;
  push: number;
  next: Pull | null;
}

interface Member {
  /** By the letter's number of state. */
  cells: Int32Array;
  /** Pushes, by the state and the shield's number that they end in. Then falls and flips, by the state. */
  pulls: (Pull | null)[];
  frees: (Pull | null)[];
  stride: number;
  gravitates: boolean;
  /** Its state in the entry that is being looked at. */
  state: number;
}

/** Entries hold the moves plus one, so that a new table is all unreached. */
export const UNREACHED = 0;
/** The shield would share a cell with a letter. */
const CLASH = 255;

export const entriesFor = (floor: Floor, pattern: readonly LetterGraph[]): number =>
  pattern.reduce((entries, { states }) => entries * states.length, floor.finishes.length);

function reversed({ states, edges, gravitates }: LetterGraph, floor: Floor, stride: number): Member {
  const { numbers, finishes } = floor;
  const pulls = new Array<Pull | null>(states.length * finishes.length).fill(null);
  const frees = new Array<Pull | null>(states.length).fill(null);
  for (const { from, to, push } of edges) {
    const state = states.indexOf(to);
    const cell = cellOfState(from);
    const change = (states.indexOf(from) - state) * stride + numbers[cell - push] - numbers[cell];
    const chains = push === 0 ? frees : pulls;
    const at = push === 0 ? state : state * finishes.length + numbers[cell];
    chains[at] = { change, first: cell + push, last: cellOfState(to), push, next: chains[at] };
  }
  return { cells: Int32Array.from(states, cellOfState), pulls, frees, stride, gravitates, state: 0 };
}

/** The first entry of each way to share the blanks out. */
function goalEntries(pattern: readonly LetterGraph[], stride: number): number[] {
  if (pattern.length === 0) return [0];
  const [{ goals, states }, ...others] = pattern;
  const rest = goalEntries(others, stride * states.length);
  return goals.flatMap((goal) => rest.map((entry) => entry + states.indexOf(goal) * stride));
}

/**
 * A pattern database: the fewest moves that put a few letters on their blanks and then reach the exit, for every
 * place of those letters and the shield. The other letters are left out, so it is never too high.
 */
export class PatternDatabase {
  /** By the shield's number plus each letter's number of state times its stride. */
  readonly table: Uint8Array;
  readonly strides: Int32Array;
  private readonly members: Member[];
  private readonly queue: Int32Array;
  private tail = 0;

  /** Fills the table breadth first, backwards from the spelt word. */
  constructor(
    private readonly floor: Floor,
    pattern: readonly LetterGraph[],
  ) {
    this.strides = Int32Array.from(pattern, (_, index) => entriesFor(floor, pattern.slice(0, index)));
    this.members = Array.from(pattern, (graph, index) => reversed(graph, floor, this.strides[index]));
    this.table = new Uint8Array(entriesFor(floor, pattern));
    this.queue = new Int32Array(this.table.length + 1);
    for (const member of this.members) this.markClashes(member);

    const { finishes } = floor;
    const goals = goalEntries(pattern, finishes.length).filter((entry) => this.isApart(entry));
    const movingFreely = this.members.filter(({ frees }) => frees.some(Boolean));
    const farthest = Math.max(...finishes);
    for (let moves = 0; this.tail > 0 || moves <= farthest; moves++) {
      const value = Math.min(moves + 1, CLASH - 2);
      for (let shield = finishes.indexOf(moves); shield >= 0; shield = finishes.indexOf(moves, shield + 1))
        for (const goal of goals) this.offer(goal + shield, value);
      if (movingFreely.length > 0) this.undoFreeEdges(movingFreely, value);
      this.advanceLayer(value + 1);
    }
  }

  private markClashes({ cells, stride }: Member): void {
    const { table } = this;
    const { numbers, finishes } = this.floor;
    for (let entry = 0, state = 0; entry < table.length; state = (state + 1) % cells.length)
      for (const end = entry + stride; entry < end; entry += finishes.length)
        table[entry + numbers[cells[state]]] = CLASH;
  }

  private isApart(entry: number): boolean {
    this.decode(entry);
    return new Set(this.members.map(({ cells, state }) => cells[state])).size === this.members.length;
  }

  /** Sets each member's state, and returns the shield's number. */
  private decode(entry: number): number {
    const { members } = this;
    let rest = entry;
    for (let index = members.length - 1; index >= 0; index--) {
      const member = members[index];
      member.state = (rest / member.stride) | 0;
      rest -= member.state * member.stride;
    }
    return rest;
  }

  /** Queues an entry if it is unreached. This has no branch, since a processor could not predict one. */
  private offer(entry: number, value: number): void {
    const old = this.table[entry];
    const isNew = (old - 1) >>> 31;
    this.table[entry] = old + isNew * value;
    this.queue[this.tail] = entry;
    this.tail += isNew;
  }

  private undoFreeEdges(members: readonly Member[], value: number): void {
    for (let index = 0; index < this.tail; index++) {
      const entry = this.queue[index];
      for (let place = 0; place < members.length; place++) {
        const { frees, stride } = members[place];
        for (let edge = frees[((entry / stride) | 0) % frees.length]; edge !== null; edge = edge.next)
          this.offer(entry + edge.change, value);
      }
    }
  }

  /** Replaces the queued entries by those that are one move farther. */
  private advanceLayer(value: number): void {
    const layer = this.tail;
    for (let index = 0; index < layer; index++) this.undoMoves(this.queue[index], value);
    this.queue.copyWithin(0, layer, this.tail);
    this.tail -= layer;
  }

  private undoMoves(entry: number, value: number): void {
    const { members } = this;
    const { neighbours, finishes } = this.floor;
    const shield = this.decode(entry);
    for (let side = 0; side < 4; side++) this.offer(entry - shield + neighbours[4 * shield + side], value);
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      for (let pull = member.pulls[member.state * finishes.length + shield]; pull !== null; pull = pull.next)
        if (this.isClear(member, pull)) this.offer(entry + pull.change, value);
    }
  }

  /** A letter that gravitates may get out of the way of a slide, but not of the push itself. */
  private isClear(pushed: Member, { first, last, push }: Pull): boolean {
    for (let index = 0; index < this.members.length; index++) {
      const other = this.members[index];
      if (other === pushed) continue;
      const at = other.cells[other.state];
      if (at === first) return false;
      if (!other.gravitates)
        for (let cell = last; cell !== first; cell -= push) if (at === cell) return false;
    }
    return true;
  }
}
