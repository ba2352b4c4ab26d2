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

  move(moves: string) {
    return this.press(...[...moves].map((move) => MOVE_KEYS[move]));
  }

  async pictureOf(address: string) {
    await this.open(address);
    return this.driver.screenshot();
  }
}
