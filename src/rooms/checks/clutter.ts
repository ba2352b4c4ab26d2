import { kindOfCode } from '../../maze/objects';
import { FLOOR_CODE, type Layout } from '../layout';
import type { RoomSearch } from '../search/room-search';

export interface Clutter {
  cell: number;
  /** False if the work ran out before the object was shown to matter. */
  isProved: boolean;
}

/** The layout without one object, or null if that is no object to take away. Teleports go as a pair. */
function without(layout: Layout, cell: number, start: number): Layout | null {
  const code = layout[cell];
  const kind = kindOfCode(code);
  if (!kind || kind.wall || kind.shield === start) return null;
  if (kind.teleport && layout.indexOf(code) !== cell) return null;
  return layout.map((other, at) => (at === cell || (kind.teleport && other === code) ? FLOOR_CODE : other));
}

/**
 * The objects without which the room can still be won, and no more quickly. `cost` is what the room takes
 * as it is, counted as `fewest` says.
 */
export function clutterOf(
  search: RoomSearch,
  { fewest, cost, work }: { fewest: 'moves' | 'acts'; cost: number; work: number },
  decoys: readonly number[],
): Clutter[] {
  const layout = search.bench.layout.slice();
  const clutter: Clutter[] = [];
  layout.forEach((code, cell) => {
    const isOnlyExit = kindOfCode(code)?.exit && layout.indexOf(code) === layout.lastIndexOf(code);
    const emptier = decoys.includes(cell) || isOnlyExit ? null : without(layout, cell, search.maze.start);
    if (!emptier) return;
    search.lay(emptier);
    const any = search.find({ fewest: 'acts', work });
    if (any.result === 'none') return;
    const shorter = search.find({ fewest, work, below: cost });
    if (shorter.result === 'found') return;
    clutter.push({ cell, isProved: any.result === 'found' && shorter.result === 'none' });
  });
  search.lay(layout);
  return clutter;
}
