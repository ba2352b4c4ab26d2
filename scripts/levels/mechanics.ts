import { DIRECTION_NAMES, DIRECTIONS } from '../../src/maze/directions';
import type { MazeEvent } from '../../src/maze/events';
import type { Maze } from '../../src/maze/maze';
import { isLetter, kindOf } from '../../src/maze/objects';
import { otherShieldNumber } from '../../src/maze/status';
import { OFF_GRID } from '../../src/maze/world';
import { changedCells, turnsOf, type Turn } from './turns';

const FLIP_FAMILIES = ['bdpq', 'lj', 'sz'];

/** In the order that the report lists them. */
export const MECHANICS: readonly string[] = [
  'fields',
  ...['down', 'left', 'up', 'right'].map((direction) => `gravity-${direction}`),
  'precedence',
  ...[...'hvky'].map((bomb) => `bomb-${bomb}`),
  'slide',
  'slide-and-fall',
  ...FLIP_FAMILIES.map((family) => `flip-${family}`),
  'flip-by-hit',
  'dark',
  'teleport',
  'extra-moves',
  'teamwork',
];

function shownBy(event: MazeEvent): (string | false)[] {
  switch (event.type) {
    case 'removed':
      return [event.cause === 'usedUp' && 'fields'];
    case 'moved':
      return [
        event.motion === 'gravity' && `gravity-${DIRECTION_NAMES[event.direction]}`,
        event.motion === 'slide' && (kindOf(event.glyph)!.gravitates ? 'slide-and-fall' : 'slide'),
        event.motion === 'teleport' && 'teleport',
      ];
    case 'flipped':
      return [`flip-${FLIP_FAMILIES.find((f) => f.includes(event.glyph))}`, !event.pushed && 'flip-by-hit'];
    case 'exploded':
      return [`bomb-${event.glyph}`];
    case 'wallsToggled':
      return ['dark'];
    default:
      return [];
  }
}

/** Two letters were woken by one cell, so the rules had to say which went first. */
function hasPrecedence({ events }: Turn): boolean {
  return events.some((event, index) => {
    const next = events[index + 1];
    return (
      event.type === 'woken' && next?.type === 'woken' && next.by === event.by && next.cell !== event.cell
    );
  });
}

/** The waiting shield held a letter up or stopped a slide, while the other changed something. */
function hasTeamwork({ events, world }: Turn): boolean {
  const { grid, offsets, Gravitates, Position } = world;
  const waiting = Position.cell[world.shields[otherShieldNumber(world)]];
  if (waiting === OFF_GRID || changedCells(events).length === 0) return false;
  return (
    DIRECTIONS.some((direction) => Gravitates.direction[grid[waiting - offsets[direction]]] === direction) ||
    events.some(
      (event) =>
        event.type === 'moved' && event.motion === 'slide' && event.to + offsets[event.direction] === waiting,
    )
  );
}

/** What the stored solution makes happen, which may be less than the maze holds. */
export function mechanicsOf(maze: Maze): string[] {
  const used = new Set<string | false>([maze.solution.length > maze.moves && 'extra-moves']);
  for (const turn of turnsOf(maze)) {
    for (const mechanic of turn.events.flatMap(shownBy)) used.add(mechanic);
    used.add(hasPrecedence(turn) && 'precedence').add(hasTeamwork(turn) && 'teamwork');
  }
  return MECHANICS.filter((mechanic) => used.has(mechanic));
}

/** The letters that the stored solution spells, moves, flips or sets off. */
export function lettersOf(maze: Maze): Set<string> {
  const letters = new Set(maze.words.flatMap(({ spelling }) => spelling.match(/[a-z]/g) ?? []));
  for (const { events } of turnsOf(maze)) {
    for (const event of events) {
      if (event.type === 'wallsToggled') letters.add('x');
      const isUsed = event.type === 'moved' || event.type === 'flipped' || event.type === 'exploded';
      if (isUsed && isLetter(kindOf(event.glyph)!)) letters.add(event.glyph);
    }
  }
  return letters;
}
