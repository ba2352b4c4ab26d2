import { samePoint } from '../../src/editor/area';
import { pointText } from '../../src/maze/check';
import { mazeWith, type Maze, type Point, type Room, type ShieldNumber } from '../../src/maze/maze';
import { kindOf } from '../../src/maze/objects';
import { contains, wordsOfRoom } from '../../src/maze/rooms';
import { statusOf } from '../../src/maze/status';
import { Search } from '../../src/solver/search';
import { worldAfter } from '../../src/solver/strategies';
import { gridAfter, type SolutionStep } from './room-work';

/** One room of a big maze as a maze of its own, with an exit just beyond the door that the solution leaves by. */
export interface CutOut {
  /** Its solution is the stored one's part in the room, less the detours elsewhere. */
  maze: Maze;
  /** Where its top left corner is in the big maze. */
  origin: Point;
  /** False if that part does not win alone, as when the room depends on another or on a teleport. */
  standsAlone: boolean;
}

const WAY_OUT_POSITIONS = 20_000;

/** A shield's steps from where it comes in for the work, without the detours that bring it back to a cell. */
function stepsOf(
  shield: number,
  played: readonly SolutionStep[],
  room: Room,
  work: readonly SolutionStep[],
  taken?: Point,
): SolutionStep[] {
  const own = played.filter((step) => step.shield === shield && step.index <= work.at(-1)!.index);
  const isPresent = (step: SolutionStep): boolean => contains(room, step.to) || work.includes(step);
  let first = own.findIndex(
    (step, at) => isPresent(step) && (own[at + 1]?.index ?? Infinity) > work[0].index,
  );
  if (first < 0) return [];
  while (first > 0 && contains(room, own[first].from)) first--;
  // Two shields that use one door queue at it.
  const steps = first > 0 && taken && samePoint(own[first].from, taken) ? [own[first - 1]] : [];
  let detour: SolutionStep[] = [];
  for (const step of own.slice(first)) {
    if (isPresent(step)) {
      steps.push(...detour, step);
      detour = [];
      continue;
    }
    const earlier = detour.findIndex(({ to }) => samePoint(to, step.to));
    detour = earlier < 0 ? [...detour, step] : detour.slice(0, earlier + 1);
  }
  return [...steps, ...detour.slice(0, 1)];
}

/** What stands in the room, in its doorways, and in the other cells that the work changes. */
function cellsOf(grid: readonly string[], room: Room, work: readonly SolutionStep[]): Map<string, string> {
  const changed = new Set(work.flatMap((step) => step.changed).map(pointText));
  const opensOn = (x: number, y: number): boolean => contains(room, { x, y }) && grid[y][x] !== '#';
  const cells = new Map<string, string>();
  grid.forEach((row, y) =>
    [...row].forEach((glyph, x) => {
      const kind = kindOf(glyph);
      const bare = kind?.shield || kind?.mapPiece || kind?.wallSwitch ? '.' : glyph;
      const isDoorway =
        '.-|'.includes(bare) &&
        (opensOn(x - 1, y) || opensOn(x + 1, y) || opensOn(x, y - 1) || opensOn(x, y + 1));
      if (!contains(room, { x, y }) && !isDoorway && !changed.has(pointText({ x, y }))) return;
      cells.set(pointText({ x, y }), kind?.exit || kind?.teleport ? '#' : bare);
    }),
  );
  return cells;
}

/** Adds the way that the last worker goes next, as far as an exit on the first cell that is not yet used. */
function addWayOut(
  cells: Map<string, string>,
  played: readonly SolutionStep[],
  work: readonly SolutionStep[],
): void {
  const last = work.at(-1)!;
  const later = played.filter(({ index }) => index > last.index);
  const own = later.filter(({ shield }) => shield === last.shield);
  // A shield that stays where it finished has no way out of its own, so it may go back.
  const back = played.map(({ from, to }) => ({ from: to, to: from })).reverse();
  const blasted = new Set(work.flatMap(({ changed }) => changed).map(pointText));
  const isInside = (point: Point): boolean =>
    (cells.get(pointText(point)) ?? '#') !== '#' || blasted.has(pointText(point));
  const step = [...own, ...later, ...back].find(
    ({ from, to }) =>
      isInside(from) && !isInside(to) && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1,
  );
  if (step) cells.set(pointText(step.to), '>');
}

function wayOutAfter(maze: Maze, moves: string): string | null {
  const search = new Search(worldAfter(maze, moves), {
    isReached: (world) => statusOf(world) === 'won',
    estimate: () => 0,
  });
  search.advance(WAY_OUT_POSITIONS);
  return search.moves;
}

/** Null if the stored solution changes nothing in the room. */
export function cutOut(maze: Maze, played: readonly SolutionStep[], room: Room): CutOut | null {
  const work = played.filter((step) => step.room === room);
  if (work.length === 0) return null;
  const [first, second] = [1, 2]
    .map((shield) => stepsOf(shield, played, room, work))
    .filter((walk) => walk.length > 0)
    .sort((a, b) => a[0].index - b[0].index);
  const walks = second ? [first, stepsOf(second[0].shield, played, room, work, first[0].from)] : [first];
  const steps = walks.flat().sort((a, b) => a.index - b.index);
  const cells = cellsOf(gridAfter(maze, work[0].index), room, work);
  const ownWords = wordsOfRoom(maze, room).map((index) => maze.words[index]);
  const otherGates = maze.words.flatMap((word) => (ownWords.includes(word) ? [] : word.opens)).map(pointText);
  for (const gate of otherGates) if (cells.has(gate)) cells.set(gate, '.');
  for (const { to } of steps) if (!cells.has(pointText(to))) cells.set(pointText(to), '.');
  for (const [{ from, shield }] of walks) cells.set(pointText(from), String(shield));
  addWayOut(cells, played, work);

  const [xs, ys] = [0, 1].map((axis) => [...cells.keys()].map((key) => Number(key.split(',')[axis])));
  const origin = { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 };
  const grid = Array.from({ length: Math.max(...ys) - origin.y + 2 }, (_, y) =>
    Array.from(
      { length: Math.max(...xs) - origin.x + 2 },
      (_, x) => cells.get(pointText({ x: x + origin.x, y: y + origin.y })) ?? '#',
    ).join(''),
  );
  const local = ({ x, y }: Point): Point => ({ x: x - origin.x, y: y - origin.y });
  const words = ownWords.map((word) => {
    const gates = word.opens.filter((gate) => '-|'.includes(cells.get(pointText(gate)) ?? '#'));
    return { ...word, at: local(word.at), opens: gates.map(local) };
  });
  const { title, rules } = maze;
  const cut = mazeWith({ title, rules, grid, words, start: steps[0].shield as ShieldNumber });
  const moves = steps.map(
    ({ shield, move }, at) => (at && shield !== steps[at - 1].shield ? 's' : '') + move,
  );
  const wayOut = wayOutAfter(cut, moves.join(''));
  return {
    maze: { ...cut, solution: moves.join('') + (wayOut ?? '') },
    origin,
    standsAlone: wayOut !== null,
  };
}
