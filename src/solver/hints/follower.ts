import { mark, undoTo } from '../../maze/journal';
import { stepOf } from '../../maze/moves';
import { step, switchShields } from '../../maze/play';
import { activeShield, movesLeft } from '../../maze/status';
import { ACTIVE_SHIELD, FLOOR, PLAYING, STATUS, WON, type MazeWorld } from '../../maze/world';
import { NOWHERE, Walker } from '../walker';
import { pieceAt, type Guide, type GuideAct } from './guide';

export interface Followed {
  isWon: boolean;
  /** The moves to the win, or else to the last milestone that was passed just as the guide passes it. */
  moves: string;
  /** How many of the guide's acts those moves get through. */
  acts: number;
}

/** Does what a guide does, from wherever the shields are, walking by whatever way is open. */
export class Follower {
  private readonly walker: Walker;
  private readonly milestoneActs: ReadonlySet<number>;
  private moves = '';

  constructor(
    private readonly world: MazeWorld,
    private readonly guide: Guide,
  ) {
    this.walker = new Walker(world);
    this.milestoneActs = new Set(guide.milestones.map(({ acts }) => acts));
  }

  /** Follows from act `first`, after putting the other shield where the guide has it if `placesOther`. Leaves the world as it was. */
  follow(first: number, placesOther: boolean): Followed {
    const { world, guide } = this;
    const root = mark(world);
    const followed: Followed = { isWon: false, moves: '', acts: 0 };
    this.moves = '';
    if (placesOther)
      this.attempt({
        ...guide.acts[first],
        shield: 3 - guide.acts[first].shield,
        cell: guide.acts[first].otherCell,
        direction: null,
      });

    let goal = guide.nextGoal(world);
    let spareUntil = this.spareUntil(first);
    for (let index = first; index < guide.acts.length && world.counters[STATUS] === PLAYING; index++) {
      const act = guide.acts[index];
      if (!this.isDone(act) && !this.attempt(act) && act.direction !== null && index >= spareUntil) break;
      if (!this.milestoneActs.has(index + 1)) continue;
      if (index >= goal) {
        goal = guide.nextGoal(world);
        if (goal <= index) break;
        Object.assign(followed, { moves: this.moves, acts: index + 1 });
      }
      spareUntil = this.spareUntil(index + 1);
    }
    if (world.counters[STATUS] === WON) Object.assign(followed, { isWon: true, moves: this.moves });
    undoTo(world, root);
    return followed;
  }

  /** The moves that do `acts` in their order, or null if one cannot be done. Leaves the world as it was. */
  followExactly(acts: readonly GuideAct[]): string | null {
    const root = mark(this.world);
    this.moves = '';
    const isDone = acts.every((act) => this.isDone(act) || this.attempt(act) || act.direction === null);
    undoTo(this.world, root);
    return isDone ? this.moves : null;
  }

  /** The acts up to a milestone that the player has already passed in some other way may be left out. */
  private spareUntil(first: number): number {
    const next = this.guide.milestones.find(({ acts }) => acts > first);
    return next?.isPassed(this.world) ? next.acts : 0;
  }

  private isDone({ isPickup, cell, direction }: GuideAct): boolean {
    const { grid, offsets, Shield } = this.world;
    if (!isPickup) return false;
    const entity = grid[cell + offsets[direction!]];
    return entity === FLOOR || Shield.number[entity] !== 0;
  }

  /** Does an act if it can be done and comes out as in the guide. Otherwise changes nothing. */
  private attempt(act: GuideAct): boolean {
    const { world } = this;
    const before = mark(world);
    const moves = this.perform(act);
    const isSame = moves !== null && act.changes.every(({ cell, after }) => pieceAt(world, cell) === after);
    if (isSame) this.moves += moves;
    else undoTo(world, before);
    return isSame;
  }

  private perform({ shield, cell, direction }: GuideAct): string | null {
    const { world, walker } = this;
    if (direction === null && (cell < 0 || world.Position.cell[world.shields[shield]] === cell)) return '';
    const switches = world.counters[ACTIVE_SHIELD] !== shield;
    if (switches && !switchShields(world)) return null;
    walker.flood(activeShield(world), cell);
    const distance = walker.distanceTo(cell);
    if (distance === NOWHERE || distance >= movesLeft(world)) return null;
    const walk = (switches ? 's' : '') + walker.movesTo(cell);
    walker.walkTo(cell);
    if (direction === null) return walk;
    return step(world, direction) ? walk + stepOf(direction) : null;
  }
}
