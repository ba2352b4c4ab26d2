import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { inspect, settled } from './game';

export const named = (page: Page, name: string | RegExp) =>
  page.locator('.screen:not([inert])').getByRole('button', { name, exact: true });

export const editorOf = async (page: Page) => (await inspect(page)).editor;

/** The middle of a cell of the draft, in the window. */
export async function placeOf(page: Page, [x, y]: number[]) {
  const { board } = await editorOf(page);
  return { x: board.x + (x + 0.5) * board.cellSize, y: board.y + (y + 0.5) * board.cellSize };
}

export async function pointAt(page: Page, cell: number[]) {
  const { x, y } = await placeOf(page, cell);
  await page.mouse.move(x, y);
}

export async function drag(page: Page, from: number[], to = from) {
  await pointAt(page, from);
  await page.mouse.down();
  await pointAt(page, to);
  await page.mouse.up();
}

/** The text of the file that a button downloads. */
export async function exported(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await named(page, button).click();
  return readFileSync(await (await download).path(), 'utf8');
}

export async function arriveAt(page: Page, screen: string) {
  await page.waitForFunction((name) => window.xorgramana?.inspect().screen === name, screen, { polling: 20 });
  return settled(page);
}
