import { isOpen } from '../../maze/board';
import { DIRECTIONS, type Direction } from '../../maze/directions';
import { mark, undoTo } from '../../maze/journal';
import type { ShieldNumber } from '../../maze/maze';
import { directionOf, stepOf, type Move } from '../../maze/moves';
import { play, step, switchShields } from '../../maze/play';
import { holdsLetter } from '../../maze/queue';
import { isAlive } from '../../maze/status';
import { landingCell } from '../../maze/systems/shield';
import { ACTIVE_SHIELD, FLOOR, OFF_GRID, PLAYING, STATUS, type MazeWorld } from '../../maze/world';
import { NOWHERE, Walker } from '../walker';

// An action is one number: a shield walks to a cell, then steps in a direction or waits. A list of actions leaves the
// walks out, so it still makes sense after some have been dropped, added or moved about.

export const WAIT = 0;

export const actionOf = (shield: number, cell: number, direction: number): number =>
  (cell << 4) | (direction << 1) | (shield - 1);
export const shieldOfAction = (action: number): ShieldNumber => ((action & 1) + 1) as ShieldNumber;
export const cellOfAction = (action: number): number => action >> 4;
export const directionOfAction = (action: number): Direction | typeof WAIT =>
  ((action >> 1) & 7) as Direction;
export const byOtherShield = (action: number): number => action ^ 1;

export class ActionPlayer {
  private readonly walker: Walker;
  /** By cell: the action that `route` reached it by. */
  private readonly arrivals: Int32Array;

  constructor(private readonly world: MazeWorld) {
    this.walker = new Walker(world);
    this.arrivals = new Int32Array(world.grid.length);
  }

  /** Plays an action by the shortest walk. Returns false, changing nothing, if it cannot be done. */
  play(action: number): boolean {
    const { world, walker } = this;
    const [shield, cell, direction] = [
      shieldOfAction(action),
      cellOfAction(action),
      directionOfAction(action),
    ];
    if (world.counters[STATUS] !== PLAYING || !isAlive(world, shield)) return false;
    walker.flood(world.shields[shield], cell);
    if (walker.distanceTo(cell) === NOWHERE) return false;
    const before = mark(world);
    if (world.counters[ACTIVE_SHIELD] !== shield) switchShields(world);
    walker.walkTo(cell);
    if (direction === WAIT || step(world, direction)) return true;
    undoTo(world, before);
    return false;
  }

  /** Plays an action, or failing that has it routed, or played by the other shield. Adds what was played to `played`. */
  playSomehow(action: number, played: number[], mayRoute: boolean): boolean {
    if (this.play(action)) return played.push(action) > 0;
    const before = mark(this.world);
    const route = mayRoute ? this.route(action) : [];
    if (route.length > 1 && route.every((each) => this.play(each))) return played.push(...route) > 0;
    undoTo(this.world, before);
    return this.play(byOtherShield(action)) && played.push(byOtherShield(action)) > 0;
  }

  /** The actions that some moves make: each step that is not part of a walk, and a wait wherever a walk ends without one. */
  parse(moves: string): number[] {
    const { world } = this;
    const start = mark(world);
    const actions: number[] = [];
    let hasWalked = false;
    for (const move of moves as Iterable<Move>) {
      const shield = world.counters[ACTIVE_SHIELD];
      const cell = world.Position.cell[world.shields[shield]];
      if (move === 's' && hasWalked) actions.push(actionOf(shield, cell, WAIT));
      hasWalked = move !== 's' && this.isWalk(cell, directionOf(move));
      if (move !== 's' && !hasWalked) actions.push(actionOf(shield, cell, directionOf(move)));
      play(world, move);
    }
    undoTo(world, start);
    return actions;
  }

  /** The moves of actions that can be played from here. */
  spell(actions: readonly number[]): string {
    const { world } = this;
    const start = mark(world);
    let moves = '';
    for (const action of actions) {
      const direction = directionOfAction(action);
      if (world.counters[ACTIVE_SHIELD] !== shieldOfAction(action)) moves += 's';
      this.play(action);
      moves += this.walker.movesTo(cellOfAction(action)) + (direction === WAIT ? '' : stepOf(direction));
    }
    undoTo(world, start);
    return moves;
  }

  private isWalk(cell: number, direction: number): boolean {
    const { world } = this;
    const next = cell + world.offsets[direction];
    return world.grid[next] === FLOOR && !holdsLetter(world, cell) && this.walker.isStop[next] === 0;
  }

  /** An action, after those that take its shield there through force fields, pick-ups and teleports. Empty if none do. */
  private route(action: number): number[] {
    const { world, arrivals } = this;
    const { grid, offsets, Teleport, Mask, MapPiece, WallSwitch } = world;
    const isPickedUp = (item: number): boolean =>
      Mask.present[item] + MapPiece.quarter[item] + WallSwitch.present[item] > 0;
    const [shield, target] = [shieldOfAction(action), cellOfAction(action)];
    if (!isAlive(world, shield)) return [];
    const queue = [world.Position.cell[world.shields[shield]]];
    arrivals.fill(0)[queue[0]] = action;
    for (let index = 0; index < queue.length && arrivals[target] === 0; index++) {
      for (const direction of DIRECTIONS) {
        let next = queue[index] + offsets[direction];
        if (Teleport.present[grid[next]] !== 0) next = landingCell(world, grid[next]);
        else if (!isOpen(world, next, direction) && !isPickedUp(grid[next])) continue;
        if (next === OFF_GRID || arrivals[next] !== 0) continue;
        arrivals[next] = actionOf(shield, queue[index], direction);
        queue.push(next);
      }
    }
    if (arrivals[target] === 0) return [];
    const route = [action];
    for (let cell = target; cell !== queue[0]; cell = cellOfAction(arrivals[cell])) {
      const arrival = arrivals[cell];
      if (!this.isWalk(cellOfAction(arrival), directionOfAction(arrival))) route.unshift(arrival);
    }
    return route;
  }
}
