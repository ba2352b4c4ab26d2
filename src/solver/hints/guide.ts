import type { MazeEvent } from '../../maze/events';
import type { Direction } from '../../maze/directions';
import { mark, undoTo } from '../../maze/journal';
import { directionOf, type Move } from '../../maze/moves';
import { play, withEvents } from '../../maze/play';
import { isSolved } from '../../maze/status';
import { ACTIVE_SHIELD, OFF_GRID, type MazeWorld } from '../../maze/world';
import { meetingCells } from '../walker';

/** One thing that a solution does, told by place and not by moves, so that it can be done from elsewhere too. */
export interface GuideAct {
  shield: number;
  /** Where the shield goes. */
  cell: number;
  /** The step that it takes from there, or null if it only waits there. */
  direction: Direction | null;
  /** Where the other shield is meanwhile. */
  otherCell: number;
  /** The pieces that it leaves changed. */
  changes: { cell: number; before: number; after: number }[];
  /** True if all that it does is take a mask, a map piece or a field. */
  isPickup: boolean;
}

/** A word that the solution spells or a mask that Xor needs, once `acts` of its acts are done. */
interface Milestone {
  acts: number;
  isPassed(world: MazeWorld): boolean;
}

/** The character code of what a cell holds, or 0 for what no puzzle depends on: floor, a shield or a map piece. */
export function pieceAt(world: MazeWorld, cell: number): number {
  const entity = world.grid[cell];
  return world.Shield.number[entity] !== 0 || world.MapPiece.quarter[entity] !== 0
    ? 0
    : world.Glyph.code[entity];
}

function milestonesIn(events: readonly MazeEvent[], world: MazeWorld, acts: number): Milestone[] {
  return events.flatMap((event): Milestone[] => {
    if (event.type === 'solved') return [{ acts, isPassed: (later) => isSolved(later, event.word) }];
    if (event.type !== 'removed' || world.ruleSet.exitNeeds !== 'masks' || !world.Mask.present[event.entity])
      return [];
    return [{ acts, isPassed: (later) => later.Position.cell[event.entity] === OFF_GRID }];
  });
}

/** A winning line from the start of a maze, as acts and milestones. */
export class Guide {
  readonly acts: GuideAct[] = [];
  readonly milestones: Milestone[] = [];
  private readonly start: Uint8Array;

  /** `world` must be at its start, and is left there. */
  constructor(world: MazeWorld, line: string) {
    const root = mark(world);
    const meetings = new Set(meetingCells(world));
    this.start = Uint8Array.from(world.grid, (_, cell) => pieceAt(world, cell));
    const layout = this.start.slice();
    for (const move of line) {
      const shield = world.counters[ACTIVE_SHIELD];
      const [cell, otherCell] = [shield, 3 - shield].map(
        (number) => world.Position.cell[world.shields[number]],
      );
      const events = withEvents(world, () => play(world, move as Move));
      const [first] = events;
      if (!first || first.type === 'refused') continue;
      if (events.length === 1 && first.type === 'moved' && first.motion === 'step' && !meetings.has(first.to))
        continue;

      const touched = new Set(
        events.flatMap((event) =>
          event.type === 'moved' ? [event.cell, event.to] : 'cell' in event ? [event.cell] : [],
        ),
      );
      const changes = [...touched]
        .map((at) => ({ cell: at, before: layout[at], after: pieceAt(world, at) }))
        .filter(({ before, after }) => before !== after);
      for (const change of changes) layout[change.cell] = change.after;
      const isPickup = events.length === 2 && first.type === 'removed' && first.cause !== 'entered';
      const direction = move === 's' ? null : directionOf(move as Exclude<Move, 's'>);
      this.acts.push({ shield, cell, direction, otherCell, changes, isPickup });
      this.milestones.push(...milestonesIn(events, world, this.acts.length));
    }
    undoTo(world, root);
  }

  /** The pieces in each cell once `acts` of the acts are done. */
  layoutAfter(acts: number): Uint8Array {
    const layout = this.start.slice();
    for (const { changes } of this.acts.slice(0, acts))
      for (const { cell, after } of changes) layout[cell] = after;
    return layout;
  }

  /** The place in `acts` of the act that passes the first milestone still to pass, or else of the winning one. */
  nextGoal(world: MazeWorld): number {
    return (this.milestones.find((milestone) => !milestone.isPassed(world))?.acts ?? this.acts.length) - 1;
  }

  passed(world: MazeWorld): number {
    return this.milestones.reduce((count, milestone) => count + Number(milestone.isPassed(world)), 0);
  }
}
