import { scramble } from './hash';

/** Numbers from 0 up to 1. */
export type Random = () => number;

/** The same seed gives the same numbers, so that a search can be repeated. */
export function seededRandom(seed: number): Random {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}

export function pickByOdds<T>(random: Random, items: readonly T[], oddsOf: (item: T) => number): T {
  let [picked, total] = [items[0], 0];
  for (const item of items) {
    const odds = oddsOf(item);
    total += odds;
    if (random() * total < odds) picked = item;
  }
  return picked;
}
