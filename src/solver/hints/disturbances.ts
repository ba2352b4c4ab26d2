import type { Playhead } from '../../maze/playhead';
import { disturbedCell } from '../../maze/rooms';

export interface Disturbance {
  entity: number;
  glyph: string;
  cell: number;
}

/** Each object that `moves` change after the first `skipped` of them, as it was just before. Leaves the playhead at their end. */
export function disturbances(playhead: Playhead, moves: string, skipped: number): Disturbance[] {
  const found: Disturbance[] = [];
  for (let played = skipped + 1; played <= moves.length; played++) {
    playhead.goTo(moves.slice(0, played));
    for (const event of playhead.lastEvents())
      if ('entity' in event && disturbedCell(playhead.world, event) !== null) found.push(event);
  }
  playhead.goTo(moves);
  return found;
}
