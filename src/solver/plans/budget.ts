import type { Context } from './context';
import type { Attempt } from './pool';

const STRICTNESS = 4;

/** Keeps any one kind of search from taking more than its share of all the positions looked at. */
export class Budget {
  private readonly spent = new Map<string, number>();

  constructor(private readonly context: Context) {}

  /** An account that is overdrawn is still allowed now and then, so that there is always something to do. */
  allows(account: string, share: number): boolean {
    const { random, positions } = this.context;
    return random() < ((share * positions + 1) / (this.spent.get(account) ?? 1)) ** STRICTNESS;
  }

  charge(account: string, positions: number): void {
    this.spent.set(account, (this.spent.get(account) ?? 1) + positions);
  }
}

/** True if the nearest that a shield can come to a centre is the room of a word that the attempt spells anyway. */
export function isInFinishedRoom(
  { state, rooms, goals, weights }: Context,
  { met }: Attempt,
  distances: Uint8Array,
): boolean {
  const words = [...state.world.words.keys()];
  if (words.length === 0) return false;
  const cells = [0, 1].flatMap((shield) => state.cells(state.area(shield)));
  const place = cells.reduce(
    (nearest, cell) => (distances[cell] < distances[nearest] ? cell : nearest),
    cells[0],
  );
  const gapTo = (word: number): number => rooms.from(goals.cells[word])[place];
  const nearest = words.reduce((best, word) => (gapTo(word) < gapTo(best) ? word : best));
  return met[nearest] && gapTo(nearest) <= weights.roomRadius;
}
