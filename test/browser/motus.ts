import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { listName } from '../../src/motus/words';
import { moveCursor, PANEL_KEYS } from '../../src/motus/panel';
import { inspect, open, pressAll, settled } from './game';

export const motus = async (page: Page) => (await inspect(page)).motus;
export const announcer = (page: Page) => page.locator('#announcer');
export const message = (page: Page) => page.locator('.motus-message');
export const key = (page: Page, name: string) => page.locator(`#motus-key-${name}`);
/** Won, lost, surrendered, streak and best streak. */
export const counts = (page: Page) => page.locator('.motus-counts dd').allTextContents();

/** Serves a tiny list in every tab, so that the answer is known. */
export async function useWords(page: Page, answers = ['planet']) {
  await page
    .context()
    .route('**/words/*.json', (route) =>
      route.fulfill({ json: { answers, accepted: ['pocket', 'parent', 'planet'] } }),
    );
}

export const builtList = (language, length) =>
  JSON.parse(readFileSync(`dist/web/words/${listName(language, length)}.json`, 'utf8'));
export const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

/** Starts a round of English whose answer is `planet`, after turning on the named switches. */
export async function startRound(page: Page, ...switches: string[]) {
  await useWords(page);
  await open(page, '#/motus/en');
  for (const name of switches) await page.getByRole('switch', { name }).click();
  await page.keyboard.press('Enter');
}

/** The answer of the round in hand, which `inspect()` keeps to itself. */
export function peek(page: Page, language = 'en'): Promise<string> {
  return page.evaluate(
    (id) => JSON.parse(localStorage[`xorgramana/motus-rounds/${id}`]).data[0].round.answer,
    language,
  );
}

export async function guess(page: Page, ...words: string[]) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export async function surrender(page: Page) {
  await pressAll(page, 'Escape', 'ArrowDown', 'Space');
  await settled(page);
}

/** The steps that take the panel's cursor from one key to another. */
export function route(from: string, to: string): ('Right' | 'Down')[] {
  const steps = [];
  const target = PANEL_KEYS.indexOf(to);
  for (let cursor = PANEL_KEYS.indexOf(from); cursor !== target;) {
    const isAcross = cursor % 7 !== target % 7;
    steps.push(isAcross ? 'Right' : 'Down');
    cursor = moveCursor(cursor, Number(isAcross), Number(!isAcross));
  }
  return steps;
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
