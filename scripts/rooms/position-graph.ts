import { mark, setCounter, undoTo, writeWalk } from '../../src/maze/journal';
import { step } from '../../src/maze/play';
import { activeShield } from '../../src/maze/status';
import { FLOOR, LOST, MOVES_USED, SOLVED, STATUS, WON, type MazeWorld } from '../../src/maze/world';
import { PushBound } from '../../src/rooms/search/push-bound';
import type { Workbench } from '../../src/rooms/search/workbench';
import { FAR } from '../../src/solver/distances';
import { cellOfAct, directionOfAct, Walker } from '../../src/solver/walker';

export interface Edge {
  to: Position;
  /** The entity that the shield stepped towards. */
  object: number;
}

/** Where the objects are, and the cells that the shield can walk to. */
export interface Position {
  /** The pushes that seem to be left. */
  estimate: number;
  isWon: boolean;
  edges: Edge[];
}

function keyOf(world: MazeWorld, walker: Walker): string {
  const { grid, Glyph, counters, words } = world;
  const shield = activeShield(world);
  const codes = [Math.min(...walker.cells.subarray(0, walker.cellCount)), counters[STATUS]];
  for (let word = 0; word < words.length; word++) codes.push(counters[SOLVED + word]);
  for (const entity of grid) codes.push(entity === FLOOR || entity === shield ? 0 : Glyph.code[entity]);
  return String.fromCharCode(...codes);
}

/**
 * The positions that the starting shield can bring about, the start first, less those in which a letter is plainly lost.
 * It stops at `mostPositions`.
 */
export function positionsOf(bench: Workbench, mostPositions: number): Position[] {
  const { world } = bench;
  const walker = new Walker(world);
  const bound = new PushBound(world);
  const known = new Map<string, Position>();
  /** The line being followed, depth first: the journal's mark in each position, and the acts still to try there. */
  const line: { position: Position; here: number; acts: number[] }[] = [];

  const arrive = (): Position | null => {
    const estimate = bound.measure();
    if (estimate >= FAR || world.counters[STATUS] === LOST) return null;
    const isWon = world.counters[STATUS] === WON;
    if (!isWon) walker.flood(activeShield(world));
    const key = isWon ? '' : keyOf(world, walker);
    if (known.has(key)) return known.get(key)!;
    const position = { estimate, isWon, edges: [] };
    const acts = isWon ? [] : [...walker.acts.subarray(0, walker.actCount)];
    known.set(key, position);
    setCounter(world, MOVES_USED, 0);
    line.push({ position, here: mark(world), acts: acts.filter((act) => !walker.isBlocked(act)) });
    return position;
  };

  bench.rewind();
  bound.prepare(bench.objects);
  arrive();
  while (line.length > 0 && known.size < mostPositions) {
    const { position, here, acts } = line.at(-1)!;
    const act = acts.pop();
    if (act === undefined) {
      line.pop();
      continue;
    }
    undoTo(world, here);
    const shield = activeShield(world);
    const [cell, direction] = [cellOfAct(act), directionOfAct(act)];
    writeWalk(world, shield, world.Position.cell[shield], cell, 0);
    const object = world.grid[cell + world.offsets[direction]];
    const to = step(world, direction) ? arrive() : null;
    if (to) position.edges.push({ to, object });
  }
  bench.rewind();
  return [...known.values()];
}

/** For each of `positions` that can get to one of the `ends`, the fewest acts that it takes. */
export function distancesTo(
  ends: readonly Position[],
  positions: readonly Position[],
): Map<Position, number> {
  const sources = new Map(positions.map((position): [Position, Position[]] => [position, []]));
  for (const position of positions) for (const { to } of position.edges) sources.get(to)?.push(position);
  const distances = new Map(ends.map((end) => [end, 0]));
  for (const [position, distance] of distances)
    for (const source of sources.get(position)!)
      if (!distances.has(source)) distances.set(source, distance + 1);
  return distances;
}
