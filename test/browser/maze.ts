import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { readMaze } from '../../src/formats/read-maze';
import { inspect, open, settled } from './game';

const KEYS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown', s: 'Enter' };

export async function pressMoves(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

/** Presses the keys of a long game in bursts, since a frame drawn in software for each is most of a test's cost. */
export async function rushMoves(page: Page, moves: string) {
  for (const burst of moves.match(/.{1,20}/g))
    await Promise.all(
      [...burst].flatMap((move) => [page.keyboard.down(KEYS[move]), page.keyboard.up(KEYS[move])]),
    );
}

export function bundled(set: string, number: number) {
  const name = readdirSync(`levels/${set}`).find((file) => parseInt(file) === number);
  return readMaze(readFileSync(`levels/${set}/${name}`)).maze;
}

/** The text of a `.maze` file, from rows separated by spaces. */
export const mazeText = (rows: string, header = '') => `${header}\ngrid:\n${rows.replaceAll(' ', '\n')}\n`;

/** An empty walled square with `glyphs` placed at "x,y". */
export function hall(side: number, glyphs: Record<string, string>, header = '') {
  const isEdge = (at) => at === 0 || at === side - 1;
  const row = (y) =>
    Array.from({ length: side }, (_, x) => glyphs[`${x},${y}`] ?? (isEdge(x) || isEdge(y) ? '#' : '.')).join(
      '',
    );
  return mazeText(Array.from({ length: side }, (_, y) => row(y)).join(' '), header);
}

export const CORRIDOR = mazeText('############ #1........># #2.........# ############', 'title: Corridor');
export const DEATH_TRAP = mazeText('####### #>#h### #1.-..# ###u### #######', 'title: Trap');

export const asFile = (text: string, name = 'test.maze') => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

export const chooseFiles = (page: Page, files) =>
  page.locator('.screen:not([inert]) input[type=file]').setInputFiles(files);

/** Opens a maze through the menu's file input. */
export async function openMaze(page: Page, text: string, address = '#/') {
  await open(page, address);
  await chooseFiles(page, asFile(text));
  await expectScreen(page, 'maze');
  return settled(page);
}

export async function expectScreen(page: Page, name: string) {
  await expect.poll(async () => (await inspect(page)).screen, { intervals: [30] }).toBe(name);
}

export const movesUsed = async (page: Page) => (await inspect(page)).maze.moves;

export function shieldAt({ maze }, shield = maze.active) {
  const y = maze.grid.findIndex((row) => row.includes(shield));
  return { x: maze.grid[y].indexOf(shield), y };
}

/** The middle of a cell, in CSS pixels. */
export async function cellPoint(page: Page, x: number, y: number) {
  const { view } = await settled(page);
  const board = await page.locator('.maze-screen .board').boundingBox();
  const size = board.width / view.width;
  return { x: board.x + (x + 0.5 - view.x) * size, y: board.y + (y + 0.5 - view.y) * size };
}

export const buttonNamed = (page: Page, name: string | RegExp) =>
  page.locator('.screen:not([inert])').getByRole('button', { name });

export async function downloadBy(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return download.path();
}

/** Sends a key as another keyboard layout would, and says whether the game left it to the browser. */
export function sendKey(page: Page, init: KeyboardEventInit) {
  return page.evaluate((init) => {
    const send = (type) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
      );
    const isLeftAlone = send('keydown');
    send('keyup');
    return isLeftAlone;
  }, init);
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
