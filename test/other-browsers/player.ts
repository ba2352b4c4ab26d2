import { expect } from 'vitest';
import type { Driver } from './driver';

const MOVE_KEYS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown', s: 'Enter' };

/** Plays the game in one browser, through its addresses, its keys and `inspect()`. */
export class Player {
  constructor(
    readonly driver: Driver,
    private readonly root: string,
  ) {}

  inspect() {
    return this.driver.evaluate('window.xorgramana?.inspect() ?? null');
  }

  text() {
    return this.driver.evaluate('document.body.innerText');
  }

  async settled() {
    await expect.poll(async () => (await this.inspect())?.busy, { message: 'still busy' }).toBe(false);
    return this.inspect();
  }

  /** Loads the page afresh at an address. */
  async open(address: string) {
    await this.driver.goto('about:blank');
    await this.driver.goto(this.root + address);
    return this.settled();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.driver.press(key);
    return this.settled();
  }

  async move(moves: string) {
    const used = () => this.driver.evaluate('window.xorgramana.inspect().maze.moves');
    let wanted = await used();
    for (const move of moves) {
      await this.driver.press(MOVE_KEYS[move]);
      await expect.poll(used, { message: 'a key was lost' }).toBeGreaterThanOrEqual(++wanted);
      // On a busy machine the driver may hold a key for long enough that it repeats.
      while ((await used()) > wanted) await this.driver.press('Backspace');
    }
    return this.settled();
  }

  async pictureOf(address: string) {
    await this.open(address);
    return this.driver.screenshot();
  }
}
