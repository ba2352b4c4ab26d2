import { FLOOR, MOVES_USED, type MazeWorld } from './world';

export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** The one place where a move changes the world, which is what makes every move undoable. */
function record(memory: Int32Array, journal: Int32Array, at: number, address: number, value: number): void {
  journal[at] = address;
  journal[at + 1] = memory[address];
  memory[address] = value;
}

/** Makes room in the journal for `writes` more, and returns where the first goes. */
function reserve(world: MazeWorld, writes: number): number {
  const at = world.journalLength;
  world.journalLength = at + 2 * writes;
  if (world.journalLength > world.journal.length) world.journal = doubled(world.journal);
  return at;
}

export function write(world: MazeWorld, address: number, value: number): void {
  const at = reserve(world, 1);
  record(world.memory, world.journal, at, address, value);
}

/** The three writes that take an entity from its cell to an empty one. Together, they look for room only once. */
export function writeMove(world: MazeWorld, entity: number, from: number, to: number): void {
  const at = reserve(world, 3);
  const { memory, journal } = world;
  record(memory, journal, at, from, FLOOR);
  record(memory, journal, at + 2, to, entity);
  record(memory, journal, at + 4, world.Position.base + entity, to);
}

/** A shield's walk over bare floor and the count of its moves, which is all that nine steps in ten do. */
export function writeWalk(world: MazeWorld, shield: number, from: number, to: number, moves: number): void {
  const at = reserve(world, 4);
  const { memory, journal } = world;
  const movesUsed = world.countersBase + MOVES_USED;
  record(memory, journal, at, from, FLOOR);
  record(memory, journal, at + 2, to, shield);
  record(memory, journal, at + 4, world.Position.base + shield, to);
  record(memory, journal, at + 6, movesUsed, memory[movesUsed] + moves);
}

export function setCounter(world: MazeWorld, counter: number, value: number): void {
  write(world, world.countersBase + counter, value);
}

export function countMove(world: MazeWorld): void {
  setCounter(world, MOVES_USED, world.counters[MOVES_USED] + 1);
}

/** A point that `undoTo` can return to. */
export function mark(world: MazeWorld): number {
  return world.journalLength;
}

export function undoTo(world: MazeWorld, earlier: number): void {
  const { journal, memory } = world;
  for (let index = world.journalLength - 2; index >= earlier; index -= 2) {
    memory[journal[index]] = journal[index + 1];
  }
  world.journalLength = earlier;
}

export function saveState(world: MazeWorld): Int32Array {
  return world.memory.slice();
}

/** Jumps to a state saved from a world of the same maze. Earlier marks no longer hold. */
export function restoreState(world: MazeWorld, state: Int32Array): void {
  world.memory.set(state);
  world.journalLength = 0;
}
