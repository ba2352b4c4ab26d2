import type { MadeRoom, RoomRequest } from './request';

/** One independent run of the maker. Its result depends on nothing else. */
export interface ChainTask {
  request: RoomRequest;
  index: number;
  work: number;
  /** Gives up, with no room, once a sound one that scores this much for thought is unlikely. */
  leastThought?: number;
}

/** What a worker says of its chain. */
export interface ChainReply {
  done: number;
  room: MadeRoom | null;
  isLast: boolean;
}

export const DEFAULT_WORK = 4_800_000;
/** The work is cut into chains of about this much, whatever the number of cores. */
const CHAIN_WORK = 600_000;
/** Beyond this many, longer chains do more good than further ones. */
const MOST_CHAINS = 16;
/** A round that gives less than was asked for is followed by another, with half the work. */
export const ROUNDS = 2;

export function tasksOf(request: RoomRequest, round: number): ChainTask[] {
  const work = request.work ?? DEFAULT_WORK;
  const count = Math.min(MOST_CHAINS, Math.max(2, Math.round(work / CHAIN_WORK)));
  const length = round === 0 ? count : Math.ceil(count / 2);
  return Array.from({ length }, (_, index) => ({
    request,
    index: round * count + index,
    work: work / count,
  }));
}

const rankOf = (room: MadeRoom): number =>
  4 * Number(room.isRealPuzzle) + 2 * Number(room.isAsAsked) + Number(room.isParProved);

/** The best room. Among equals it is the first, so give them in the order of their chains. */
export function bestOf(rooms: readonly (MadeRoom | null)[]): MadeRoom | null {
  const made = rooms.filter((room) => room !== null);
  return made.sort((a, b) => rankOf(b) - rankOf(a) || b.score - a.score)[0] ?? null;
}
