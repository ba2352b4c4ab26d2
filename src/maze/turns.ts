import type { MazeEvent } from './events';

type Acted = Extract<MazeEvent, { type: 'moved' | 'blocked' | 'refused' }>;

/** What one object did without another getting a turn in between. */
export interface Turn {
  /** Null for what the maze does by itself, such as opening a gate. */
  actor: { entity: number; glyph: string; cell: number } | null;
  events: MazeEvent[];
}

function isTaken(event: MazeEvent): boolean {
  return event.type === 'removed' && event.cause !== 'blasted' && event.cause !== 'dissolved';
}

/** The first event after `index` that is wanted. It is never more than a few away. */
function nextAfter(
  events: readonly MazeEvent[],
  index: number,
  wanted: (later: MazeEvent) => boolean,
): Acted {
  let at = index + 1;
  while (!wanted(events[at])) at++;
  return events[at] as Acted;
}

/** Whose turn the event at `index` belongs to. Undefined means whoever's turn it already is. */
function actorAt(events: readonly MazeEvent[], index: number): Turn['actor'] | undefined {
  const event = events[index];
  if (event.type === 'moved' && event.motion === 'push')
    return nextAfter(events, index, (later) => later.type === 'moved');
  if (isTaken(event))
    return nextAfter(events, index, (later) => later.type === 'moved' && later.motion !== 'push');
  if (event.type === 'exploded') return nextAfter(events, index, (later) => later.type === 'removed');
  if (event.type === 'moved' || event.type === 'blocked' || event.type === 'refused') return event;
  return event.type === 'solved' || event.type === 'exitOpened' || event.type === 'activated'
    ? null
    : undefined;
}

/** Splits a move's events into turns. Being blocked counts only for a letter that never got to move. */
export function turnsOf(allEvents: readonly MazeEvent[]): Turn[] {
  const accountedFor = new Set<number>();
  for (const event of allEvents) if (event.type === 'moved') accountedFor.add(event.entity);
  const events = allEvents.filter(
    (event) =>
      event.type !== 'blocked' || (!accountedFor.has(event.entity) && accountedFor.add(event.entity)),
  );
  const turns: Turn[] = [];
  events.forEach((event, index) => {
    const actor = actorAt(events, index);
    const last = turns.at(-1);
    if (last && (actor === undefined || actor?.entity === last.actor?.entity)) last.events.push(event);
    else turns.push({ actor: actor ?? null, events: [event] });
  });
  return turns;
}
