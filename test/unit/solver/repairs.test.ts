import { expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT } from '../../../src/maze/directions';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { Context } from '../../../src/solver/plans/context';
import { macroOf } from '../../../src/solver/plans/macros';
import { Plan } from '../../../src/solver/plans/plan';
import { Pool } from '../../../src/solver/plans/pool';
import { playAsSubplans } from '../../../src/solver/plans/subplan';
import { WEIGHTS } from '../../../src/solver/plans/weights';
import { seededRandom } from '../../../src/solver/random';

// The masks are goals 0 to 3. Taking the second lets the fish fall, which shuts the way to the last.
const GRID = [
  '##############',
  '#......#f#####',
  '#.1...@.@#####',
  '#.....##.@####',
  '#.....##.#####',
  '#........@####',
  '#>############',
  '##############',
];
const at = (x: number, y: number) => y * GRID[0].length + x;
const TAKE = [
  macroOf(at(5, 2), RIGHT),
  macroOf(at(7, 2), RIGHT),
  macroOf(at(8, 3), RIGHT),
  macroOf(at(8, 5), RIGHT),
];
const STEP_BACK = macroOf(at(8, 2), LEFT);

function setUp() {
  const world = createMazeWorld(mazeWith({ grid: GRID, rules: 'xor' }));
  const context = new Context(world, WEIGHTS, seededRandom(1), 2 ** 24, () => {});
  const { state, goals } = context;
  const met = () => goals.where((goal) => goal !== goals.exit && goals.isMet(goal));
  const attemptOf = (macros: number[], room = 6) => {
    state.restore(context.start);
    const subplans = Array.from(playAsSubplans(state, goals, macros), ([subplan]) => subplan);
    return { subplans, met: goals.cells.map((_, goal) => goals.isMet(goal)), room, areas: [], lastCells: [] };
  };
  return { context, met, attemptOf };
}

test('a subplan ends with a goal, but not while its shield is holding a letter up', () => {
  const { subplans } = setUp().attemptOf([TAKE[0], TAKE[1], STEP_BACK]);
  expect(subplans.map(({ macros, goals }) => [macros.length, goals])).toEqual([
    [1, [0]],
    [2, [1]],
  ]);
});

test('paring keeps the last subplan with the way to it, and leaves the other masks', () => {
  const { context, met, attemptOf } = setUp();
  const { subplans } = attemptOf([TAKE[2], TAKE[3], TAKE[0], TAKE[1], STEP_BACK]);
  const plan = new Plan(context);
  plan.replay(subplans);
  plan.pare();
  expect(met()).toEqual([0, 1]);
});

test('a subplan with a move that can no longer be made is salvaged, but not replayed', () => {
  const { context, met } = setUp();
  const broken = { macros: [macroOf(at(11, 2), DOWN), TAKE[3]], cells: [], goals: [3] };
  const plan = new Plan(context);
  expect(plan.add(broken, false)).toBe(false);
  expect(plan.salvage(broken)).toBe(true);
  expect(met()).toEqual([3]);
  expect(plan.salvage(broken)).toBe(false);
});

test('a goal that is met for the first time gains more weight, the more the others have', () => {
  const weightOfLast = (repairs: number) => {
    const { context, attemptOf } = setUp();
    const pool = new Pool(context.goals.cells.length, []);
    pool.add(attemptOf([TAKE[0]]));
    pool.weights[0] += repairs;
    pool.add(attemptOf([TAKE[3]]));
    return pool.weights[3];
  };
  expect(weightOfLast(100)).toBeGreaterThan(5 * weightOfLast(0));
});

test('the pool prefers more goals to freer shields, and can give the best attempt with any one goal', () => {
  const { context, attemptOf } = setUp();
  const pool = new Pool(context.goals.cells.length, []);
  const [cramped, free] = [attemptOf([TAKE[0], TAKE[1]], 0), attemptOf([TAKE[3]], 12)];
  pool.add(free);
  pool.add(cramped);
  pool.add(free);
  expect(pool.best()).toBe(cramped);
  expect(pool.best(3)).toBe(free);
});

test('a full pool still has an attempt for every goal that has been met', () => {
  const count = 300;
  const pool = new Pool(count, []);
  for (let goal = 0; goal < count; goal++) {
    const met = Array.from({ length: count }, (_, each) => each === goal);
    pool.add({ subplans: [], met, room: 0, areas: [], lastCells: [] });
  }
  for (let goal = 0; goal < count; goal++) expect(pool.meeting(goal)).toHaveLength(1);
});
