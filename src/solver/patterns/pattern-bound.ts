import type { MazeWorld, WordTarget } from '../../maze/world';
import { FAR } from '../distances';
import { entriesFor, PatternDatabase, UNREACHED, type Floor } from './database';
import { cellOfState, LetterGraphs, stateOf, type LetterGraph } from './letter-graphs';

/** An entry is a byte. The largest database takes about a tenth of a second to fill. */
const MOST_ENTRIES_EACH = 2 ** 22;
const MOST_ENTRIES = 2 ** 25;
const MOST_LETTERS = 8;

interface Lookup {
  /** Indexes into `needed`. */
  members: number[];
  table: Uint8Array;
  strides: Int32Array;
}

function floorOf(world: MazeWorld, graphs: LetterGraphs, word: WordTarget, toExit: Int32Array): Floor {
  const { isOpen, needed } = graphs;
  const cells = [...isOpen.keys()].filter((cell) => isOpen[cell]);
  const numbers = Int32Array.from(isOpen, (_, cell) => cells.indexOf(cell));
  const sides = [...world.offsets.subarray(1)];
  const neighbours = cells.flatMap((cell) =>
    sides.map((side) => numbers[isOpen[cell + side] ? cell + side : cell]),
  );
  // If nothing falls into place, the shield ends where the last letter was pushed from.
  const endsWithPush =
    needed.length === word.cells.length && needed.every(({ edges }) => edges.every(({ push }) => push !== 0));
  const ends = needed
    .flatMap(({ lastPushes }) => lastPushes.map(({ from }) => cellOfState(from)))
    .filter((cell) => !word.cells.includes(cell));
  const finishes = cells.map((cell) =>
    toExit[cell] < FAR && (!endsWithPush || ends.includes(cell)) ? toExit[cell] : -1,
  );
  return { numbers, neighbours: Int32Array.from(neighbours), finishes: Int32Array.from(finishes) };
}

/** The fewest moves in which a lone shield could spell a word and leave: the most that any pattern database asks. */
export class PatternBound {
  /** True once there are databases for pairs, and the word needs no other letters: counting pushes then adds little. */
  isThorough = false;
  private readonly needed: LetterGraph[];
  private readonly floor: Floor;
  /** For each needed letter, the number of each of its live states, or else -1. */
  private readonly numbers: Int16Array[];
  private readonly states: Int32Array;
  private lookups: Lookup[] = [];
  /** The patterns that have no database yet, the smallest last. */
  private readonly waiting: number[][];
  private entries = 0;

  constructor(
    private readonly world: MazeWorld,
    private readonly word: WordTarget,
    letters: readonly number[],
    toExit: Int32Array,
  ) {
    const graphs = new LetterGraphs(world, word, letters);
    this.floor = floorOf(world, graphs, word, toExit);
    this.needed = graphs.needed.slice(0, MOST_LETTERS);
    this.states = new Int32Array(this.needed.length);
    this.numbers = this.needed.map(({ states }) => {
      const numbers = new Int16Array(stateOf(world.grid.length, 0)).fill(-1);
      states.forEach((state, number) => (numbers[state] = number));
      return numbers;
    });
    const subsets = Array.from({ length: (1 << this.needed.length) - 1 }, (_, index) =>
      [...this.needed.keys()].filter((member) => ((index + 1) >> member) & 1),
    );
    this.waiting = subsets
      .filter((members) => this.entriesOf(members) <= MOST_ENTRIES_EACH)
      .sort((a, b) => b.length - a.length || this.entriesOf(b) - this.entriesOf(a));
  }

  /** Builds more databases, until all of them together would have over `allowance` entries. True if it built any. */
  refine(allowance: number): boolean {
    const { waiting } = this;
    const before = waiting.length;
    const most = Math.min(allowance, MOST_ENTRIES / this.world.words.length);
    while (waiting.length > 0 && this.entries + this.entriesOf(waiting.at(-1)!) <= most) {
      const members = waiting.pop()!;
      const { table, strides } = new PatternDatabase(this.floor, this.patternOf(members));
      this.entries += table.length;
      this.lookups = this.lookups.filter((smaller) => !smaller.members.every((one) => members.includes(one)));
      this.lookups.push({ members, table, strides });
      this.isThorough ||= members.length > 1 && this.needed.length === this.word.cells.length;
    }
    return waiting.length < before;
  }

  /** The moves from the world's present position, with the shield in `cell`. `FAR` if the word cannot be spelt. */
  measure(cell: number): number {
    const { needed, states, lookups } = this;
    const { Position, Glyph } = this.world;
    for (let member = 0; member < needed.length; member++) {
      const { letter } = needed[member];
      if (Position.cell[letter] < 0) return FAR;
      states[member] = this.numbers[member][stateOf(Position.cell[letter], Glyph.code[letter])];
      if (states[member] < 0) return FAR;
    }
    const shield = this.floor.numbers[cell];
    // Only a blast that took a needed letter can have opened such a cell.
    if (shield < 0) return FAR;
    let most = 1;
    for (let index = 0; index < lookups.length; index++) {
      const { members, table, strides } = lookups[index];
      let entry = shield;
      for (let place = 0; place < members.length; place++) entry += states[members[place]] * strides[place];
      if (table[entry] === UNREACHED) return FAR;
      most = Math.max(most, table[entry]);
    }
    return most - 1;
  }

  private patternOf(members: readonly number[]): LetterGraph[] {
    return members.map((member) => this.needed[member]);
  }

  private entriesOf(members: readonly number[]): number {
    return entriesFor(this.floor, this.patternOf(members));
  }
}
