import { mark, undoTo } from '../../maze/journal';
import type { ShieldNumber } from '../../maze/maze';
import { holdsLetter } from '../../maze/queue';
import { directionOf, stepOf, type Move } from '../../maze/moves';
import { play, step, switchShields } from '../../maze/play';
import { isAlive } from '../../maze/status';
import { ACTIVE_SHIELD, FLOOR, PLAYING, STATUS, type MazeWorld } from '../../maze/world';
import { actOf, cellOfAct, directionOfAct, NOWHERE, Walker } from '../walker';

// A deed is an act and the shield that does it, in one number. A plan is a list of deeds: it leaves the walks
// out, so it still makes sense after deeds have been dropped from it, added to it or moved about.

export const deedOf = (shield: number, act: number): number => (act << 1) | (shield - 1);
export const shieldOfDeed = (deed: number): ShieldNumber => ((deed & 1) + 1) as ShieldNumber;
export const actOfDeed = (deed: number): number => deed >> 1;
export const cellOfDeed = (deed: number): number => cellOfAct(actOfDeed(deed));
export const byOtherShield = (deed: number): number => deed ^ 1;

/** The deed of going to a cell and waiting there, which is an act with no direction. */
export const waitAt = (shield: number, cell: number): number => deedOf(shield, actOf(cell, 0));
export const isWait = (deed: number): boolean => (actOfDeed(deed) & 7) === 0;

export class DeedPlayer {
  readonly walker: Walker;

  constructor(private readonly world: MazeWorld) {
    this.walker = new Walker(world);
  }

  /** Plays a deed by the shortest walk. Returns false, changing nothing, if it cannot be done. */
  play(deed: number): boolean {
    const { world, walker } = this;
    const number = shieldOfDeed(deed);
    const cell = cellOfDeed(deed);
    if (world.counters[STATUS] !== PLAYING || !isAlive(world, number)) return false;
    walker.flood(world.shields[number], cell);
    if (walker.distanceTo(cell) === NOWHERE) return false;
    const before = mark(world);
    if (world.counters[ACTIVE_SHIELD] !== number) switchShields(world);
    walker.walkTo(cell);
    if (isWait(deed) || step(world, directionOfAct(actOfDeed(deed)))) return true;
    undoTo(world, before);
    return false;
  }

  /** Plays a deed with its own shield, or failing that with the other, and adds what was played to `played`. */
  playEither(deed: number, played: number[]): boolean {
    const isOwn = this.play(deed);
    if (!isOwn && !this.play(byOtherShield(deed))) return false;
    played.push(isOwn ? deed : byOtherShield(deed));
    return true;
  }

  /** The plan that some moves make: each step that is not part of a walk, and a wait wherever a walk ends without one. */
  parse(moves: string): number[] {
    const { world, walker } = this;
    const start = mark(world);
    const deeds: number[] = [];
    let hasWalked = false;
    for (const move of moves as Iterable<Move>) {
      const number = world.counters[ACTIVE_SHIELD];
      const cell = world.Position.cell[world.shields[number]];
      if (move === 's') {
        if (hasWalked) deeds.push(waitAt(number, cell));
        hasWalked = false;
      } else {
        const next = cell + world.offsets[directionOf(move)];
        hasWalked = world.grid[next] === FLOOR && !holdsLetter(world, cell) && walker.isStop[next] === 0;
        if (!hasWalked) deeds.push(deedOf(number, actOf(cell, directionOf(move))));
      }
      play(world, move);
    }
    undoTo(world, start);
    return deeds;
  }

  /** The moves of a plan that can be played from here. */
  spell(deeds: readonly number[]): string {
    const { world } = this;
    const start = mark(world);
    let moves = '';
    for (const deed of deeds) {
      if (world.counters[ACTIVE_SHIELD] !== shieldOfDeed(deed)) moves += 's';
      this.play(deed);
      moves += this.walker.movesTo(cellOfDeed(deed));
      if (!isWait(deed)) moves += stepOf(directionOfAct(actOfDeed(deed)));
    }
    undoTo(world, start);
    return moves;
  }
}
