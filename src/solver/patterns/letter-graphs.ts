import { isOnBorder } from '../../maze/board';
import { axisOf, DIRECTIONS, HORIZONTAL, VERTICAL } from '../../maze/directions';
import { kindOfCode } from '../../maze/objects';
import { FLOOR, type MazeWorld, type WordTarget } from '../../maze/world';

/** A letter's state is its cell and its glyph. */
export const stateOf = (cell: number, code: number): number => (cell << 7) | code;
export const cellOfState = (state: number): number => state >> 7;

export interface Edge {
  from: number;
  to: number;
  /** The offset of the push, or 0 for a fall or a flip by a hit, which take no move of their own. */
  push: number;
}

/** The ways in which one letter may move before a word is spelt. An over-approximation: it leaves none out. */
export interface LetterGraph {
  letter: number;
  gravitates: boolean;
  states: number[];
  edges: Edge[];
  /** The states in which it fills a blank. */
  goals: number[];
  /** The pushes after which it needs no other. */
  lastPushes: Edge[];
}

function flippedCode(code: number, axis: number): number {
  const flips = kindOfCode(code)?.flips;
  return flips ? (axis === HORIZONTAL ? flips.horizontal : flips.vertical).charCodeAt(0) : code;
}

/** The states in which a letter could fill a blank, or null if the word can do without it. */
function neededStates(world: MazeWorld, word: WordTarget, letter: number): number[] | null {
  const blanksFor = (entity: number): number[] => {
    const codes = new Set([world.Glyph.code[entity]]);
    for (const code of codes) codes.add(flippedCode(code, HORIZONTAL)).add(flippedCode(code, VERTICAL));
    return word.codes.flatMap((code, index) => (codes.has(code) ? [stateOf(word.cells[index], code)] : []));
  };
  const blanks = blanksFor(letter);
  const rivals = world.grid.filter(
    (entity) =>
      entity !== FLOOR &&
      world.Wall.present[entity] === 0 &&
      blanksFor(entity).some((blank) => blanks.includes(blank)),
  );
  return blanks.length > 0 && rivals.length <= blanks.length ? blanks : null;
}

/** What the letters can do for one word, from the world's present position, with one shield and no teleports. */
export class LetterGraphs {
  /** 1 for each cell that a letter or the shield may enter. */
  readonly isOpen: Uint8Array;
  /** The letters that the word cannot do without, cut down to the states from which they can still reach it. */
  readonly needed: LetterGraph[];
  private readonly isFixture: Uint8Array;
  /** The cells in which each letter may be, in any win. */
  private readonly cellsOf = new Map<number, Set<number>>();
  private readonly neededSoFar = new Map<number, LetterGraph>();

  constructor(
    private readonly world: MazeWorld,
    word: WordTarget,
    letters: readonly number[],
  ) {
    const { grid, Wall, Exit, Shield, Explodes, Gravitates } = world;
    const blanks = letters.map((letter) => neededStates(world, word, letter));
    // A blast takes the bomb and the letter that sets it off, so both must be spare.
    const spare = letters.filter((_, index) => blanks[index] === null);
    const mayBlast = spare.some(
      (bomb) => Explodes.axis[bomb] && spare.some((other) => other !== bomb && Gravitates.direction[other]),
    );
    this.isOpen = Uint8Array.from(grid, (entity, cell) =>
      Number(!isOnBorder(world, cell) && (mayBlast || !(Wall.present[entity] || Exit.present[entity]))),
    );
    this.isFixture = Uint8Array.from(grid, (entity) =>
      Number(entity !== FLOOR && !Shield.number[entity] && !letters.includes(entity)),
    );
    for (const letter of letters) this.cellsOf.set(letter, new Set(grid.keys()));

    // The fewer the cells of one letter, the fewer the places where it can stop, hold up or hit another.
    for (let hasShrunk = true; hasShrunk;) {
      hasShrunk = false;
      letters.forEach((letter, index) => {
        const graph = this.explore(letter, blanks[index]);
        const cells = new Set(graph.states.map(cellOfState));
        hasShrunk ||= cells.size < this.cellsOf.get(letter)!.size;
        this.cellsOf.set(letter, cells);
        if (blanks[index]) this.neededSoFar.set(letter, graph);
      });
    }
    this.needed = [...this.neededSoFar.values()];
  }

  /** True if a letter other than `self` may be in a cell, and, if one is given, gravitates in `direction`. */
  private mayHoldOther(cell: number, self: number, direction = 0): boolean {
    for (const [letter, cells] of this.cellsOf) {
      if (letter === self || !cells.has(cell)) continue;
      if (direction === 0 || this.world.Gravitates.direction[letter] === direction) return true;
    }
    return false;
  }

  private mayBlock(cell: number, letter: number): boolean {
    return this.isFixture[cell] !== 0 || this.mayHoldOther(cell, letter);
  }

  /** A lone shield gets under a letter only by taking the place of what held it, unless it is there already. */
  private mayRest(cell: number, letter: number): boolean {
    const { Gravitates, Position, offsets } = this.world;
    const gravity = Gravitates.direction[letter];
    return gravity === 0 || cell === Position.cell[letter] || this.mayBlock(cell + offsets[gravity], letter);
  }

  /**
   * As the word is spelt, the needed letters are on their blanks. Elsewhere they hold nothing up, but the shield
   * may have just pushed one out from under a letter.
   */
  private mayEnd(cell: number, letter: number): boolean {
    const gravity = this.world.Gravitates.direction[letter];
    const front = cell + this.world.offsets[gravity];
    if (gravity === 0 || this.isFixture[front] !== 0) return true;
    return [...this.cellsOf].some(([other, cells]) => {
      const graph = this.neededSoFar.get(other);
      if (other === letter || !cells.has(front)) return false;
      return (
        !graph ||
        graph.goals.some((goal) => cellOfState(goal) === front) ||
        graph.lastPushes.some(({ from, push }) => cellOfState(from) === front && front + push !== cell)
      );
    });
  }

  private edgesFrom(from: number, letter: number): Edge[] {
    const { isOpen, world } = this;
    const cell = cellOfState(from);
    const code = from - stateOf(cell, 0);
    const edges: Edge[] = [];
    for (const direction of DIRECTIONS) {
      const axis = axisOf(direction);
      const push = world.offsets[direction];
      const flipped = flippedCode(code, axis);
      if (flipped !== code && this.mayHoldOther(cell - push, letter, direction))
        edges.push({ from, to: stateOf(cell, flipped), push: 0 });
      if (!isOpen[cell + push]) continue;
      if (world.Gravitates.direction[letter] === direction)
        edges.push({ from, to: stateOf(cell + push, code), push: 0 });
      if (!isOpen[cell - push] || !this.mayRest(cell, letter)) continue;
      if ((kindOfCode(code)!.pushable ?? 0) & axis)
        edges.push({ from, to: stateOf(cell + push, flipped), push });
      for (let end = cell + push; world.HardPush.axes[letter] & axis && isOpen[end]; end += push)
        if (this.mayBlock(end + push, letter)) edges.push({ from, to: stateOf(end, code), push });
    }
    return edges;
  }

  private explore(letter: number, blanks: readonly number[] | null): LetterGraph {
    const { Position, Glyph, Gravitates } = this.world;
    const reached = new Set([stateOf(Position.cell[letter], Glyph.code[letter])]);
    const edgesInto = new Map<number, Edge[]>();
    for (const state of reached) {
      for (const edge of this.edgesFrom(state, letter)) {
        reached.add(edge.to);
        if (!edgesInto.has(edge.to)) edgesInto.set(edge.to, []);
        edgesInto.get(edge.to)!.push(edge);
      }
    }
    const goals = (blanks ?? []).filter(
      (goal) => reached.has(goal) && this.mayEnd(cellOfState(goal), letter),
    );
    const live = blanks ? new Set(goals) : reached;
    const edges: Edge[] = [];
    for (const state of live) {
      for (const edge of edgesInto.get(state) ?? []) {
        live.add(edge.from);
        edges.push(edge);
      }
    }
    const lastStates = new Set(goals);
    const lastPushes: Edge[] = [];
    for (const state of lastStates) {
      for (const edge of edgesInto.get(state) ?? []) {
        if (edge.push === 0) lastStates.add(edge.from);
        else lastPushes.push(edge);
      }
    }
    return {
      letter,
      gravitates: Gravitates.direction[letter] !== 0,
      states: [...live],
      edges,
      goals,
      lastPushes,
    };
  }
}

/** The letters on the grid, or null if one has a mix of behaviours that the graphs do not follow. */
export function lettersOf(world: MazeWorld): number[] | null {
  const { Pushable, HardPush, Gravitates, Flips, Explodes } = world;
  const letters: number[] = [];
  for (const entity of world.grid) {
    const axes = Pushable.axes[entity] | HardPush.axes[entity];
    const gravity = Gravitates.direction[entity];
    if (gravity !== 0 && (axes & axisOf(gravity)) !== 0) return null;
    if (Flips.present[entity] !== 0 && (gravity | HardPush.axes[entity]) !== 0) return null;
    if ((axes | gravity | Flips.present[entity] | Explodes.axis[entity]) !== 0) letters.push(entity);
  }
  return letters;
}
