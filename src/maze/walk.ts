import { DIRECTIONS, type Direction } from './directions';
import { mark, undoTo } from './journal';
import { stepOf } from './moves';
import { step } from './play';
import { isLetter, kindOfCode } from './objects';
import { activeShield } from './status';
import { FLOOR, type MazeWorld } from './world';

/** True if leaving `cell` would wake a letter. */
export function holdsLetter(world: MazeWorld, cell: number): boolean {
  return DIRECTIONS.some(
    (direction) => world.Gravitates.direction[world.grid[cell - world.offsets[direction]]] === direction,
  );
}

function isAccepted(world: MazeWorld, path: readonly Direction[]): boolean {
  const before = mark(world);
  const accepted = path.every((direction) => step(world, direction));
  undoTo(world, before);
  return accepted;
}

/**
 * The shortest walk to `target` over bare floor that sets nothing going, or null. Its last step may enter whatever
 * the target holds, but only a shield that is already beside a letter pushes it, or lets go of one.
 */
export function quietWalk(world: MazeWorld, target: number): string | null {
  const start = world.Position.cell[activeShield(world)];
  const beside = DIRECTIONS.find((direction) => start + world.offsets[direction] === target);
  if (beside) return stepOf(beside);
  const kind = kindOfCode(world.Glyph.code[world.grid[target]]);
  if (start < 0 || (kind && isLetter(kind)) || holdsLetter(world, start)) return null;

  const arrivedBy = new Map<number, Direction | null>([[start, null]]);
  const pathTo = (cell: number): Direction[] => {
    const path: Direction[] = [];
    for (let way = arrivedBy.get(cell); way; way = arrivedBy.get((cell -= world.offsets[way])))
      path.push(way);
    return path.reverse();
  };
  for (const cell of arrivedBy.keys()) {
    for (const direction of DIRECTIONS) {
      const next = cell + world.offsets[direction];
      if (next === target) {
        const path = [...pathTo(cell), direction];
        if (isAccepted(world, path)) return path.map(stepOf).join('');
      } else if (world.grid[next] === FLOOR && !arrivedBy.has(next) && !holdsLetter(world, next)) {
        arrivedBy.set(next, direction);
      }
    }
  }
  return null;
}
