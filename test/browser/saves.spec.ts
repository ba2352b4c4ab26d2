import { readFileSync } from 'node:fs';
import { writeMaze, writeReplay } from '../../src/formats/maze-writer';
import { readMaze } from '../../src/formats/read-maze';
import { expect, expectAccessible, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import {
  asFile,
  buttonNamed,
  chooseFiles,
  CORRIDOR,
  downloadBy,
  expectScreen,
  hall,
  mazeText,
  movesUsed,
  openMaze,
  pressMoves,
} from './maze';

const everything = (page) => page.evaluate(() => ({ ...localStorage }));
const oneStep = (title) => mazeText('#### #1># ####', `title: ${title}`);

test('a maze resumes with its history after a reload, in mid-animation too', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, hall(60, { '1,1': '1', '4,1': 'f', '4,2': '#', '58,58': '>' }));
  await pressAll(page, 'd', 's', 'z');
  const resting = (await settled(page)).maze;
  await page.reload();
  expect((await settled(page)).maze).toEqual(resting);
  await page.keyboard.press('Shift+z');
  expect(await movesUsed(page)).toBe(2);

  await pressMoves(page, 'urr');
  const falling = await inspect(page);
  expect(falling.busy).toBe(true);
  await page.reload();
  expect((await settled(page)).maze).toEqual(falling.maze);
  await pressAll(page, 'z', 'z', 'z', 'z');
  expect((await settled(page)).maze).toEqual(resting);
});

test('a step that waits for a quiet frame is stored when the page goes first', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, CORRIDOR);
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      for (let step = 0; step < 2; step++)
        for (const type of ['keydown', 'keyup'])
          dispatchEvent(new KeyboardEvent(type, { key: 'ArrowRight', code: 'ArrowRight' }));
      location.reload();
    }),
  ]);
  expect((await settled(page)).maze.moves).toBe(2);
});

test('an imported maze keeps its best replay in the menu, until it is removed', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'r'.repeat(9));
  await open(page);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Corridor' })).toContainText('Best 9');
  await buttonNamed(page, 'Watch your best replay').click();
  await expectScreen(page, 'replay');
  await page.keyboard.press('n');
  await buttonNamed(page, 'Remove Corridor').click();
  await buttonNamed(page, 'Remove').click();
  await expect(page.locator('.maze-link')).toHaveCount(0);
  expect(await everything(page)).toEqual({});
});

test('a backup restores everything into an empty profile, and a bad one changes nothing', async ({
  page,
  browser,
}) => {
  await open(page, '#/motus/en');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await inspect(page)).motus.status).toBe('playing');
  await openMaze(page, oneStep('Won'));
  await pressMoves(page, 'r');
  await openMaze(page, CORRIDOR);
  await pressAll(page, 'd', 'd', '2', 'o');
  const path = await downloadBy(page, () => buttonNamed(page, 'Export').click());
  const original = await everything(page);
  expect(Object.keys(original).join()).toContain('motus');

  const fresh = await browser.newPage();
  await open(fresh);
  await fresh.keyboard.press('o');
  await chooseFiles(
    fresh,
    asFile(readFileSync(path, 'utf8').replace(/"moves": ?"rr"/, '"moves": 5'), 'bad.json'),
  );
  await expect(fresh.getByRole('dialog', { name: 'That backup was not imported' })).toContainText(
    'is damaged',
  );
  expect(await everything(fresh)).toEqual({});
  await fresh.keyboard.press('Enter');
  await chooseFiles(fresh, path);
  await expect(fresh.locator('#toasts')).toContainText('The backup is merged');
  const parsed = (stored) =>
    Object.fromEntries(Object.entries(stored).map(([key, text]) => [key, JSON.parse(text)]));
  expect(parsed(await everything(fresh))).toEqual(parsed(original));
  expect((await inspect(fresh)).threshold).toBe(2);
  await fresh.close();
});

const BREAKAGES = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('No', 'SecurityError');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
};

for (const [name, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, play goes on under a warning`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await openMaze(page, CORRIDOR);
    await pressMoves(page, 'r'.repeat(9));
    await expect(page.locator('.warning')).toContainText('Progress cannot be saved');
    await expectScreen(page, 'prompt');
    await page.keyboard.press('n');
    await expect(page.getByRole('link', { name: 'Corridor' })).toContainText('Best 9');
  });
}

test('a damaged save is set aside, never overwritten', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'rr');
  const key = Object.keys(await everything(page)).find((name) => name.includes('/game/'));
  // A step is stored a few frames late, and would meet the damage before the reload.
  await expect.poll(async () => (await everything(page))[key]).toContain('"rr"');
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"da'), key);
  await page.reload();
  await expect(page.locator('.warning')).toContainText('A damaged save was set aside');
  await pressMoves(page, 'r');
  expect(await movesUsed(page)).toBe(1);
  expect(Object.values(await everything(page))).toContain('{"version":1,"da');
});

test('wins from two open tabs both survive', async ({ page, context }) => {
  const other = await context.newPage();
  await openMaze(page, oneStep('One'));
  await openMaze(other, oneStep('Two'));
  await pressMoves(page, 'r');
  await pressMoves(other, 'r');
  await open(page);
  await expect(page.locator('.maze-link')).toHaveText([/One.*Best 1/, /Two.*Best 1/]);
});

test('a replay of an earlier version of a maze says so, and the solved mark stays', async ({ page }) => {
  const { maze } = readMaze(CORRIDOR);
  const win = { fingerprint: 'earlier', maze: writeMaze(maze), moves: 'r'.repeat(9), helped: false };
  await page.addInitScript(
    (win) =>
      localStorage.setItem('xorgramana/wins/xorgramana/1', JSON.stringify({ version: 1, data: [win] })),
    win,
  );
  await open(page);
  await expect(page.locator('.maze-link').first()).toContainText('Solved on an earlier version');
  await expect(page.getByRole('img', { name: 'Solved' })).toHaveCount(1);
  await buttonNamed(page, 'Watch your best replay').click();
  await expect(page.locator('#toasts')).toContainText('made on an earlier version');
  expect((await settled(page)).maze.status).toBe('won');

  await page.reload();
  await settled(page);
  await chooseFiles(page, asFile(writeReplay(maze, 'rrr', 'xor/1')));
  await expect(page.locator('#toasts')).toContainText('made on an earlier version');
});

test('finishing a set earns its ending', async ({ page }) => {
  await withFullMotion(page);
  await page.addInitScript(() => {
    const data = [{ fingerprint: 'earlier', maze: '', moves: 'r', helped: false }];
    for (let number = 1; number <= 15; number++)
      localStorage.setItem(`xorgramana/wins/xor/${number}`, JSON.stringify({ version: 1, data }));
  });
  await open(page);
  await expect(buttonNamed(page, 'See the ending')).toHaveCount(0);
  await page.keyboard.press('x');
  await buttonNamed(page, 'See the ending').click();
  await expect(page.getByRole('heading', { name: 'You have finished Xor' })).toBeVisible();
  await expectAccessible(page);
});
