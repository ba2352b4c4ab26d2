import { quartersHiding } from '../../maze/blanks';
import { glyphOf } from '../../maze/board';
import { axisOf } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import { mark, undoTo } from '../../maze/journal';
import type { Room } from '../../maze/maze';
import type { Move } from '../../maze/moves';
import { FLOOR_GLYPH, isLetter, kindOf } from '../../maze/objects';
import { changedPieces, movableEntities, piecesOf, type Piece } from '../../maze/pieces';
import { play, playAll, withEvents } from '../../maze/play';
import { disturbedCell, roomOfCell } from '../../maze/rooms';
import { activeShield, isSolved } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';

/** One step of a winning line: up to a key position, or else its next word, mask or exit, or the end of its room. */
export interface Leg {
  moves: string;
  /** The cell that each move is made from. */
  cells: number[];
  /** The word that it works towards, if it does. */
  word: number | null;
  /** The first letter to push in its room, or else the first that it disturbs, or what it ends by reaching. Its cell is where it is now. */
  object: { glyph: string; cell: number; isToPush?: boolean };
  /** The room that it works in. */
  room: Room | undefined;
  /** Where the letters that it moves stand at its end, if that is a key position. */
  ghosts: Piece[];
  /** True if the work in its room takes both shields. */
  needsBothShields: boolean;
}

/** A stretch with fewer moves of letters than this has no key position: in a room, and outside one. */
const FEWEST_ACTS = { room: 3, elsewhere: 7 };

/** The quarters whose map piece shows the blanks of a word that is still to be spelt. */
function wantedQuarters(world: MazeWorld): number {
  return world.maze.words.reduce(
    (all, word, index) => all | (isSolved(world, index) ? 0 : quartersHiding(world, word)),
    0,
  );
}

function endsLeg(event: MazeEvent, wanted: number): boolean {
  if (event.type === 'solved') return true;
  if (event.type !== 'removed') return false;
  const { mask, mapPiece = 0 } = kindOf(event.glyph)!;
  return (
    event.cause === 'entered' || (event.cause === 'collected' && (mask === true || (mapPiece & wanted) !== 0))
  );
}

type LetterEvent = Extract<MazeEvent, { type: 'moved' | 'woken' }>;

function isOfLetter(event: MazeEvent): event is LetterEvent {
  return (event.type === 'moved' || event.type === 'woken') && isLetter(kindOf(event.glyph)!);
}

/** The entities that a move's sliding or falling letters came to rest against. */
function stoppers(world: MazeWorld, events: readonly MazeEvent[]): number[] {
  return events.flatMap((event) =>
    event.type === 'moved' &&
    (event.motion === 'gravity' || world.HardPush.axes[event.entity] & axisOf(event.direction)) &&
    world.Position.cell[event.entity] === event.to
      ? [world.grid[event.to + world.offsets[event.direction]]]
      : [],
  );
}

interface Act {
  /** How many moves have been played once it is done. */
  after: number;
  moved: number[];
  stoppers: number[];
}

/** The first position in which a letter that is later moved on serves as a stop or a shelf, or else the one halfway. */
function keyAct(acts: readonly Act[]): Act {
  const isTool = (entity: number, index: number): boolean =>
    acts.slice(index + 1).some(({ moved }) => moved.includes(entity));
  return (
    acts.find((act, index) => act.stoppers.some((entity) => isTool(entity, index))) ??
    acts[(acts.length - 1) >> 1]
  );
}

function ghostsAfter(world: MazeWorld, moves: string): Piece[] {
  const root = mark(world);
  const entities = movableEntities(world);
  const now = piecesOf(world, entities);
  playAll(world, moves);
  const then = piecesOf(world, entities);
  undoTo(world, root);
  return changedPieces(now, then).filter(({ cell }) => cell >= 0);
}

/** The first letter that a way pushes, if that is in the room. What merely falls before that is not the point. */
function firstPushed(world: MazeWorld, way: string, room: Room): Leg['object'] | undefined {
  const root = mark(world);
  let next: MazeEvent | undefined;
  for (let index = 0; !next && index < way.length; index++)
    next = withEvents(world, () => play(world, way[index] as Move)).find(
      (event) => event.type === 'moved' && event.motion === 'push',
    );
  undoTo(world, root);
  if (next?.type !== 'moved' || roomOfCell(world, next.cell) !== room) return undefined;
  return { glyph: glyphOf(world, next.entity), cell: world.Position.cell[next.entity], isToPush: true };
}

/** Leaves the world as it was. */
export function firstLeg(world: MazeWorld, way: string): Leg {
  const root = mark(world);
  const wanted = wantedQuarters(world);
  const cells: number[] = [];
  const acts: Act[] = [];
  let letter: Leg['object'] | undefined;
  let end: MazeEvent | undefined;
  let room: Room | undefined;
  while (!end && cells.length < way.length) {
    const from = world.Position.cell[activeShield(world)];
    const events = withEvents(world, () => play(world, way[cells.length] as Move));
    const [here] = events.flatMap((event) => roomOfCell(world, disturbedCell(world, event) ?? -1) ?? []);
    if (here && room && here !== room && acts.length > 0) {
      cells.length = acts.at(-1)!.after;
      break;
    }
    cells.push(from);
    const moved = events.filter(isOfLetter);
    if (acts.length === 0) room = here;
    if (moved.length > 0)
      acts.push({
        after: cells.length,
        moved: moved.map(({ entity }) => entity),
        stoppers: stoppers(world, events),
      });
    letter ??= moved[0];
    end = events.find((event) => endsLeg(event, wanted));
  }
  undoTo(world, root);

  const word = end?.type === 'solved' ? end.word : null;
  const isFetch = end?.type === 'removed' && world.MapPiece.quarter[end.entity] !== 0;
  const { glyph, cell } =
    letter ?? (end?.type === 'removed' ? end : { glyph: FLOOR_GLYPH, cell: world.words[word!].cells[0] });
  const object = (room && !isFetch && firstPushed(world, way, room)) || { glyph, cell };
  const needsBothShields = way.slice(acts[0]?.after ?? cells.length, cells.length).includes('s');
  const key = acts.length >= FEWEST_ACTS[room ? 'room' : 'elsewhere'] ? keyAct(acts) : null;
  const ghosts = key ? ghostsAfter(world, way.slice(0, key.after)) : [];
  if (ghosts.length > 0) cells.length = key!.after;
  return {
    moves: way.slice(0, cells.length),
    cells,
    word,
    object,
    room,
    ghosts,
    needsBothShields,
  };
}
