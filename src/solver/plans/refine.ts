import { DIRECTIONS } from '../../maze/directions';
import { stepOf } from '../../maze/moves';
import { playAll } from '../../maze/play';
import { landingCell } from '../../maze/systems/shield';
import { ACTIVE_SHIELD, OFF_GRID, type MazeWorld } from '../../maze/world';
import type { AbstractState } from './abstract-state';
import { cellOfMacro, directionOfMacro, helpOfMacro, NO_HELP } from './macros';

/** One macro move, with the maze as it stands before it. */
interface Stage {
  macro: number;
  actor: number;
  open: Set<number>;
  /** From each teleport's cell to where it lands. */
  landings: Map<number, number>;
  /** Where the other shield may stand meanwhile. */
  refuges: number[];
}

function stageOf(state: AbstractState, macro: number): Stage {
  const { world } = state;
  const actor = state.actorFor(macro);
  const open = new Set(state.cells(state.open));
  const landings = new Map(
    world.teleports.map((entity) => [world.Position.cell[entity], landingCell(world, entity)]),
  );
  const area = helpOfMacro(macro) === NO_HELP ? state.cells(state.area(1 - actor)) : [helpOfMacro(macro)];
  state.play(macro);
  const isSafe = (cell: number): boolean =>
    state.isWon ? cell !== cellOfMacro(macro) : !state.has(state.touched, cell);
  return { macro, actor, open, landings, refuges: area.length === 1 ? area : area.filter(isSafe) };
}

/** Keeps only the refuges from which the idle shield can get to where the next stage needs it. */
function narrow({ offsets }: MazeWorld, stage: Stage, next: Stage): void {
  if (stage.refuges.length <= 1) return;
  const origins = new Set(next.actor === stage.actor ? next.refuges : [cellOfMacro(next.macro)]);
  for (const cell of origins) {
    const teleports = [...next.landings].flatMap(([teleport, landing]) =>
      landing === cell ? [teleport] : [],
    );
    for (const entered of [cell, ...teleports])
      for (const offset of offsets) if (next.open.has(entered + offset)) origins.add(entered + offset);
  }
  stage.refuges = stage.refuges.filter((cell) => origins.has(cell));
}

/** The shortest walk to one of `targets` that keeps off the cell `taken`, and where it ends. */
function walk(
  world: MazeWorld,
  stage: Stage,
  start: number,
  targets: number[],
  taken: number,
): [string, number] | null {
  const isTarget = new Set(targets);
  const walks = new Map([[start, '']]);
  for (const [cell, moves] of walks) {
    if (isTarget.has(cell) || targets.length === 0) return [moves, cell];
    for (const direction of stage.open.has(cell) ? DIRECTIONS : []) {
      const beside = cell + world.offsets[direction];
      const next = stage.landings.get(beside) ?? beside;
      if (stage.open.has(next) && next !== taken && !walks.has(next))
        walks.set(next, moves + stepOf(direction));
    }
  }
  return null;
}

/** The shields are alike and cannot pass each other, so it tries each as the actor, and each going first. */
function movesFor(world: MazeWorld, stage: Stage): string | undefined {
  const ways = [1, 2].flatMap((actor) =>
    [actor, 3 - actor].flatMap((first) => {
      const cells = Array.from(world.shields, (entity) => world.Position.cell[entity]);
      let [moves, active] = ['', world.counters[ACTIVE_SHIELD]];
      const add = (shield: number, steps: string): void => {
        if (steps !== '') [moves, active] = [moves + (shield === active ? '' : 's') + steps, shield];
      };
      for (const shield of [first, 3 - first]) {
        const targets = shield === actor ? [cellOfMacro(stage.macro)] : stage.refuges;
        const found = walk(world, stage, cells[shield], targets, cells[3 - shield] ?? OFF_GRID);
        if (found === null) return [];
        add(shield, found[0]);
        cells[shield] = found[1];
      }
      add(actor, stepOf(directionOfMacro(stage.macro)));
      return [moves];
    }),
  );
  return ways.sort((a, b) => a.length - b.length).at(0);
}

/** Turns macro moves, played from `state`, into real moves, played in `world` from the same position. */
export function refine(state: AbstractState, world: MazeWorld, macros: readonly number[]): string {
  const stages = macros.map((macro) => stageOf(state, macro));
  for (let index = stages.length - 2; index >= 0; index--) narrow(world, stages[index], stages[index + 1]);
  let all = '';
  for (const stage of stages) {
    const moves = movesFor(world, stage) ?? '';
    playAll(world, moves);
    all += moves;
  }
  return all;
}
