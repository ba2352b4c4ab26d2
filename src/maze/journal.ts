import type { MazeWorld } from './world';

export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** The one place where a move changes the world, which is what makes every move undoable. */
export function write(world: MazeWorld, address: number, value: number): void {
  const length = world.journalLength;
  if (length === world.journal.length) world.journal = doubled(world.journal);
  const { journal, memory } = world;
  journal[length] = address;
  journal[length + 1] = memory[address];
  world.journalLength = length + 2;
  memory[address] = value;
}

export function setCounter(world: MazeWorld, counter: number, value: number): void {
  write(world, world.countersBase + counter, value);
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
