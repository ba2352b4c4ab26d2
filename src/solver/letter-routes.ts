import { axisOf, DIRECTIONS, DOWN, LEFT } from '../maze/directions';
import type { MazeWorld } from '../maze/world';
import { FAR } from './distances';
import { familyOf, flipped, GRAVITATING, PUSHABLE, SLIDING } from './letter-sets';
import type { Reach } from './reach';

/** The least that it costs to bring a letter to one cell of a word. Tables are by `cell * family.length + member`. */
export interface LetterRoutes {
  family: number[];
  pushes: Int32Array;
  /** At least one push, and then the walk from the last of them to the exit. Without `toExit`, it is `pushes`. */
  pushesAndExit: Int32Array;
}

/** Where letters and shields may ever be. */
export type Terrain = Pick<Reach, 'letters' | 'striking' | 'mayStand'>;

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
  reach: Terrain,
  target: number,
  letter: number,
  toExit: Int32Array | null,
  { entering, blocking, striking } = FREE,
): LetterRoutes {
  const family = familyOf(letter);
  const { letters } = reach;
  const size = family.length;
  const fallOffsets = family.map(
    (member) => world.offsets[DIRECTIONS.find((way) => member & GRAVITATING[way]) ?? 0],
  );
  const pushing = (member: number, from: number, offset: number): number =>
    entering(from - offset) + (fallOffsets[member] ? blocking(from + fallOffsets[member]) : 0);

  function eachStateBefore(state: number, visit: Visit): void {
    const cell = Math.floor(state / size);
    const now = family[state % size];
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const axis = axisOf(direction);
      const offset = world.offsets[direction];
      const back = cell - offset;
      for (let member = 0; member < size; member++) {
        const before = family[member];
        // A hit or a push of one cell flips a letter. A fall or a slide does not.
        if (flipped(before, axis) === now) {
          if (letters[cell] & before && reach.striking[back] & GRAVITATING[direction])
            visit(cell * size + member, UNPUSHED, striking + entering(back));
          if (letters[back] & before & PUSHABLE[axis] && reach.mayStand(back - offset))
            visit(back * size + member, back, entering(cell) + pushing(member, back, offset));
        }
        if (before !== now) continue;
        if (letters[back] & before & GRAVITATING[direction])
          visit(back * size + member, UNPUSHED, entering(cell));
        let toll = blocking(cell + offset);
        for (let from = back; letters[from] & before & SLIDING[axis]; from -= offset) {
          toll += entering(from + offset);
          if (reach.mayStand(from - offset))
            visit(from * size + member, from, toll + pushing(member, from, offset));
        }
      }
    }
  }

  function spread(seeds: readonly (readonly [state: number, cost: number])[]): Int32Array {
    const costs = new Int32Array(world.grid.length * size).fill(FAR);
    const byCost: number[][] = [];
    const offer = (state: number, cost: number): void => {
      if (cost >= costs[state]) return;
      costs[state] = cost;
      (byCost[cost] ??= []).push(state);
    };
    for (const [state, cost] of seeds) offer(state, cost);
    for (let cost = 0; cost < byCost.length; cost++) {
      const visit: Visit = (before, from, toll) => offer(before, cost + toll + (from === UNPUSHED ? 0 : 1));
      for (const state of byCost[cost] ?? []) if (costs[state] === cost) eachStateBefore(state, visit);
    }
    return costs;
  }

  const pushes = spread(letters[target] & letter ? [[target * size, 0]] : []);
  if (!toExit) return { family, pushes, pushesAndExit: pushes };
  const lastPushes: [number, number][] = [];
  pushes.forEach((cost, state) => {
    if (cost !== 0) return;
    eachStateBefore(state, (before, from) => {
      if (from !== UNPUSHED) lastPushes.push([before, 1 + toExit[from]]);
    });
  });
  return { family, pushes, pushesAndExit: spread(lastPushes) };
}
