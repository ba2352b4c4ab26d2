import { axisOf, DIRECTIONS, DOWN, LEFT } from '../maze/directions';
import type { MazeWorld } from '../maze/world';
import { FAR } from './distances';
import { familyOf, flipped, GRAVITATING, PUSHABLE, SLIDING } from './letter-sets';
import type { Reach } from './reach';

/** The least that it costs to bring a letter to one cell of a word. `pushes` is by `cell * family.length + member`. */
export interface LetterRoutes {
  family: number[];
  pushes: Int32Array;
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

/** Works backwards from the word's cell. A slide may stop anywhere, since something might be in its way. */
export function routesTo(
  world: MazeWorld,
  reach: Terrain,
  target: number,
  letter: number,
  { entering, blocking, striking } = FREE,
): LetterRoutes {
  const family = familyOf(letter);
  const { letters } = reach;
  const size = family.length;
  const fallOffsets = family.map(
    (member) => world.offsets[DIRECTIONS.find((way) => member & GRAVITATING[way]) ?? 0],
  );
  const pushing = (member: number, from: number, offset: number): number =>
    1 + entering(from - offset) + (fallOffsets[member] ? blocking(from + fallOffsets[member]) : 0);
  const pushes = new Int32Array(world.grid.length * size).fill(FAR);
  const byCost: number[][] = [];

  function offer(cell: number, member: number, cost: number): void {
    if (cost >= pushes[cell * size + member]) return;
    pushes[cell * size + member] = cost;
    (byCost[cost] ??= []).push(cell * size + member);
  }

  function offerStatesBefore(cell: number, now: number, cost: number): void {
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const axis = axisOf(direction);
      const offset = world.offsets[direction];
      const back = cell - offset;
      for (let member = 0; member < size; member++) {
        const before = family[member];
        // A hit or a push of one cell flips a letter. A fall or a slide does not.
        if (flipped(before, axis) === now) {
          if (letters[cell] & before && reach.striking[back] & GRAVITATING[direction])
            offer(cell, member, cost + striking + entering(back));
          if (letters[back] & before & PUSHABLE[axis] && reach.mayStand(back - offset))
            offer(back, member, cost + entering(cell) + pushing(member, back, offset));
        }
        if (before !== now) continue;
        if (letters[back] & before & GRAVITATING[direction]) offer(back, member, cost + entering(cell));
        let toll = blocking(cell + offset);
        for (let from = back; letters[from] & before & SLIDING[axis]; from -= offset) {
          toll += entering(from + offset);
          if (reach.mayStand(from - offset)) offer(from, member, cost + toll + pushing(member, from, offset));
        }
      }
    }
  }

  if (letters[target] & letter) offer(target, 0, 0);
  for (let cost = 0; cost < byCost.length; cost++)
    for (const state of byCost[cost] ?? [])
      if (pushes[state] === cost) offerStatesBefore(Math.floor(state / size), family[state % size], cost);
  return { family, pushes };
}
