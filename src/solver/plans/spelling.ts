import { isSolved } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { FAR } from '../distances';
import { routesTo, type Tolls } from '../letter-routes';
import { setsHoldFor } from '../letter-sets';
import { Reach } from '../reach';
import { TABLE_CELLS } from '../win-goal';
import { WordBound } from '../word-bound';
import type { Weights } from './weights';

/**
 * Guesses the pushes left in each word. A true bound must allow that any wall may be blown up and that any slide
 * may be stopped, which makes it far too hopeful. These guesses charge for both.
 */
export class Spelling {
  /** By word: the guess for the walls of the start. A huge maze has few. */
  private readonly first = new Map<number, WordBound>();
  private readonly cache = new Map<string, WordBound>();
  private readonly reach: Reach;

  constructor(
    private readonly world: MazeWorld,
    private readonly weights: Weights,
  ) {
    this.reach = new Reach(world).survey();
    let tables = setsHoldFor(world) ? TABLE_CELLS / world.grid.length : 0;
    world.words.forEach(({ cells }, word) => {
      if (isSolved(world, word) || (tables -= cells.length) < 0) return;
      this.first.set(word, this.guessFor(word));
    });
  }

  /** The guesses for some words, with the walls as they now stand. */
  guessesFor(words: readonly number[]): { word: number; guess: WordBound }[] {
    return words.filter((word) => this.first.has(word)).map((word) => ({ word, guess: this.guessFor(word) }));
  }

  /** True if a word can no longer be spelt. */
  isSpoiled(): boolean {
    for (const [word, guess] of this.first)
      if (!isSolved(this.world, word) && guess.measure() >= FAR) return true;
    return false;
  }

  private guessFor(word: number): WordBound {
    const { world, cache, weights } = this;
    const { grid, Wall, Exit, Teleport } = world;
    const solid = grid.map(
      (entity) => Wall.present[entity] | Exit.present[entity] | Teleport.present[entity],
    );
    const key = `${word} ${solid.join('')}`;
    if (cache.has(key)) return cache.get(key)!;
    if (cache.size * grid.length > TABLE_CELLS / 2) cache.clear();
    const tolls: Tolls = {
      entering: (cell) => (solid[cell] ? weights.forWall : 0),
      blocking: (cell) => (solid[cell] ? 0 : weights.forStopper),
      striking: weights.forStrike,
    };
    const guess = new WordBound(world, world.words[word], (blank, letter) =>
      routesTo(world, this.reach, blank, letter, tolls),
    );
    return cache.set(key, guess).get(key)!;
  }
}
