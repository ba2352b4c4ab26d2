import { isSolved } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { setsHoldFor } from '../letter-sets';
import { routesTo } from '../letter-routes';
import { Reach } from '../reach';
import { WordBound } from '../word-bound';
import type { Drawn } from './weights';

const MOST_CACHED = 64;

/** Guesses the work left in each word, with the walls as they stand. */
export class Spelling {
  private readonly reach: Reach;
  private readonly cache = new Map<string, WordBound>();

  constructor(private readonly world: MazeWorld) {
    this.reach = new Reach(world).survey();
  }

  estimateOf(word: number, weights: Drawn): WordBound {
    const { world, cache, reach } = this;
    const { grid, Wall, Exit, Teleport } = world;
    const isSolid = Uint8Array.from(grid, (entity) => Wall.present[entity] | Exit.present[entity] | Teleport.present[entity]);
    const key = [word, weights.forWall, weights.forStopper, weights.forStrike, isSolid.join('')].join();
    if (cache.size === MOST_CACHED) cache.clear();
    if (!cache.has(key))
      cache.set(key, new WordBound(world, world.words[word], (blank, letter) =>
        routesTo(world, reach, blank, letter, new Int32Array(grid.length), {
          entering: (cell) => isSolid[cell] * weights.forWall,
          blocking: (cell) => (isSolid[cell] ? 0 : weights.forStopper),
          striking: weights.forStrike,
        })));
    return cache.get(key)!;
  }
}
