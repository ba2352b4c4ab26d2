import { axisOf, DIRECTIONS } from '../maze/directions';
import type { MazeWorld } from '../maze/world';
import { FAR } from './distances';
import { familyOf, flipped, GRAVITATING, PUSHABLE, SLIDING } from './letter-sets';
import type { Reach } from './reach';

/** The least that it costs to bring a letter to one cell of a word. Tables are by `cell * family.length + member`. */
export interface LetterRoutes {
  family: number[];
  pushes: Int32Array;
  /** At least one push, and then the walk from the last of them to the exit. */
  pushesAndExit: Int32Array;
}

/** What a route pays beyond its pushes. With any toll it is a guess and not a bound. */
export interface Tolls {
  /** For a letter or a shield to enter a cell. */
  entering(cell: number): number;
  /** For something to be in a cell, where it stops a slide or holds a letter up. */
  blocking(cell: number): number;
  striking: number;
}

const FREE: Tolls = { entering: () => 0, blocking: () => 0, striking: 0 };

type Visit = (state: number, pushedFrom: number, toll: number) => void;
const UNPUSHED = -1;

/** Works backwards from the word's cell. A slide may stop anywhere, since something might be in its way. */
export function routesTo(
  world: MazeWorld,
  reach: Reach,
  target: number,
  letter: number,
  toExit: Int32Array,
  { entering, blocking, striking } = FREE,
): LetterRoutes {
  const family = familyOf(letter);
  const mayHold = (cell: number, set: number): boolean => (reach.letters[cell] & set) !== 0;

  function eachStateBefore(state: number, visit: Visit): void {
    const cell = Math.floor(state / family.length);
    const now = family[state % family.length];
    for (const direction of DIRECTIONS) {
      const axis = axisOf(direction);
      const offset = world.offsets[direction];
      const back = cell - offset;
      family.forEach((before, member) => {
        const at = (place: number): number => place * family.length + member;
        const gravity = DIRECTIONS.find((way) => before & GRAVITATING[way]);
        const pushing = (from: number): number =>
          entering(from - offset) + (gravity ? blocking(from + world.offsets[gravity]) : 0);
        // A hit or a push of one cell flips a letter. A fall or a slide does not.
        if (flipped(before, axis) === now) {
          if (mayHold(cell, before) && reach.striking[back] & GRAVITATING[direction])
            visit(at(cell), UNPUSHED, striking + entering(back));
          if (mayHold(back, before & PUSHABLE[axis]) && reach.mayStand(back - offset))
            visit(at(back), back, entering(cell) + pushing(back));
        }
        if (before !== now) return;
        if (mayHold(back, before & GRAVITATING[direction])) visit(at(back), UNPUSHED, entering(cell));
        let toll = blocking(cell + offset);
        for (let from = back; mayHold(from, before & SLIDING[axis]); from -= offset) {
          toll += entering(from + offset);
          if (reach.mayStand(from - offset)) visit(at(from), from, toll + pushing(from));
        }
      });
    }
  }

  function spread(seeds: readonly (readonly [state: number, cost: number])[]): Int32Array {
    const costs = new Int32Array(world.grid.length * family.length).fill(FAR);
    const byCost: number[][] = [];
    const offer = (state: number, cost: number): void => {
      if (cost >= costs[state]) return;
      costs[state] = cost;
      (byCost[cost] ??= []).push(state);
    };
    for (const [state, cost] of seeds) offer(state, cost);
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const state of byCost[cost] ?? []) {
        if (costs[state] !== cost) continue;
        eachStateBefore(state, (before, from, toll) =>
          offer(before, cost + toll + (from === UNPUSHED ? 0 : 1)),
        );
      }
    }
    return costs;
  }

  const pushes = spread(mayHold(target, letter) ? [[target * family.length, 0]] : []);
  const lastPushes: [number, number][] = [];
  pushes.forEach((cost, state) => {
    if (cost !== 0) return;
    eachStateBefore(state, (before, from) => {
      if (from !== UNPUSHED) lastPushes.push([before, 1 + toExit[from]]);
    });
  });
  return { family, pushes, pushesAndExit: spread(lastPushes) };
}
