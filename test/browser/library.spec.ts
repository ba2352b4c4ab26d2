import { readFileSync } from 'node:fs';
import { writeLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { expect, expectAccessible, open, pressAll, settled, test } from './game';
import {
  asFile,
  buttonNamed,
  chooseFiles,
  CORRIDOR,
  expectScreen,
  mazeText,
  openMaze,
  pressMoves,
} from './maze';

const hall = (title, steps, head = '') =>
  mazeText(
    `${'#'.repeat(steps + 3)} #1${'.'.repeat(steps - 1)}># ${'#'.repeat(steps + 3)}`,
    `title: ${title}\n${head}`,
  );

function backupOf(count, size) {
  const records = {};
  for (let number = 0; number < count; number++) {
    const maze = hall(`Kept ${number}`, 5, `author: ${'a'.repeat(size)}`);
    records[`imported/k${number}`] = { version: 1, data: { maze, addedAt: number } };
  }
  return asFile(JSON.stringify({ format: 'xorgramana-backup', version: 1, records }), 'backup.json');
}

test('a 7 MB backup survives a reload and reaches another tab, and moves are still saved at once', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other);
  await buttonNamed(other, 'Your mazes').click();
  await open(page);
  await chooseFiles(page, backupOf(70, 100_000));
  await expect(page.locator('#toasts')).toContainText('It brought 70 mazes', { timeout: 30_000 });
  await other.bringToFront();
  await expect(other.locator('.maze-list li')).toHaveCount(70);
  await other.close();

  await open(page, '#/maze/imported/k69');
  await pressMoves(page, 'rr');
  await page.reload();
  expect((await settled(page)).maze.moves).toBe(2);
  await open(page);
  await expect(page.locator('.maze-link')).toHaveCount(70);
  await expect(page.locator('.maze-link:focus')).toContainText(/Kept 69.*Under way at move 2/);
  await expect(page.locator('.warning')).toHaveCount(0);
});

test('what could not be stored is named at each import, and can be tried again', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const [{ setItem }, { put }] = [Storage.prototype, IDBObjectStore.prototype];
    window.makeRoom = () => ((Storage.prototype.setItem = setItem), (IDBObjectStore.prototype.put = put));
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const report = page.getByRole('dialog', { name: '2 things are not saved' });
  await chooseFiles(page, backupOf(2, 1));
  await expect(report.getByRole('listitem')).toHaveText(['The maze “Kept 0”', 'The maze “Kept 1”']);
  await expect(page.locator('#toasts')).not.toContainText('merged');
  await buttonNamed(page, 'Close').click();
  await chooseFiles(page, backupOf(2, 1));
  await expect(report).toBeVisible();
  await page.evaluate(() => window.makeRoom());
  await buttonNamed(page, 'Try again').click();
  await expect(page.locator('#toasts')).toContainText('Everything is saved now.');
  await page.reload();
  await expect(page.locator('.maze-link')).toHaveCount(2);
});

test('a pack, a backup and a foreign file chosen together are each read or named', async ({ page }) => {
  await open(page);
  await chooseFiles(page, [
    asFile(`pack: Short walks\n${hall('Second', 2)}\n${hall('First', 1)}`, 'walks.maze'),
    asFile(readFileSync('test/data/stored/backup-1.json', 'utf8'), 'backup.json'),
    asFile(
      'chroma level\nmode: xor\nmoves: 3\nsolved: 0\nsize: 3 3\ndata:\n%%%\n%1%\n%%%\nmovedata:\n',
      'saved.chroma',
    ),
  ]);
  const report = page.getByRole('dialog', { name: '1 of 3 files was not opened' });
  await expect(report).toContainText(/saved\.chroma: .*position saved by Chroma/);
  await expect(report).toContainText('The backup is merged');
  await page.keyboard.press('Enter');
  await expect(page.locator('.maze-link')).toHaveText([/^Cat Flap/, /^1\. Second/, /^2\. First/]);
  await expectAccessible(page);

  await page.getByRole('link', { name: '1. Second' }).click();
  await pressMoves(page, 'rr');
  await buttonNamed(page, 'Next maze').click();
  await expect(page.getByRole('heading', { name: 'First' })).toBeVisible();
  await open(page);
  await expect(page.locator('.section-heading')).toHaveText(/Short walks.*1\/2 solved/);
  await buttonNamed(page, 'Remove the pack Short walks').click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.locator('.maze-link')).toHaveText([/^Cat Flap/]);
});

test('a shared replay sets no par, keeping is confirmed, and a corrected link updates the maze', async ({
  page,
}) => {
  const { maze } = readMaze(hall('Hall', 3));
  await open(page, `#/link/${writeLink(maze, 'rlrrr')}`);
  await pressMoves(page, 'r');
  await page.keyboard.press('Escape');
  await buttonNamed(page, 'Keep it').click();
  await expect(page.getByText('It is kept in the menu')).toBeInViewport();
  await open(page);
  await expect(page.locator('.maze-link')).toHaveText(['HallUnder way at move 1']);

  await open(page, `#/link/${writeLink({ ...maze, title: 'Great Hall', solution: 'rrr' })}`);
  await buttonNamed(page, 'Update it').click();
  await expect(page.locator('#toasts')).toContainText('Your copy is updated');
  await expect(buttonNamed(page, /Update it|Keep it/)).toHaveCount(0);
  await open(page);
  await expect(page.locator('.maze-link')).toHaveText(['Great HallUnder way at move 1 · Par 3']);
});

test('mazes that the released build kept are listed, and a solution that fails is no par', async ({
  page,
}) => {
  await open(page);
  await page.evaluate(
    (mazes) => {
      for (const [addedAt, maze] of mazes.entries())
        localStorage.setItem(
          `xorgramana/imported/k${addedAt}`,
          JSON.stringify({ version: 1, data: { maze, addedAt } }),
        );
    },
    [hall('Sound', 2, 'solution: rr'), hall('Stale', 2, 'solution: rlr')],
  );
  await page.reload();
  await expect(page.locator('.maze-link')).toHaveText(['SoundPar 2', 'Stale']);
});

test.describe('in Safari', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15' });

  test('persistence is asked for once there is something to lose, and a backup is suggested once', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.asked = window.checked = 0;
      navigator.storage.persisted = async () => (window.checked++, false);
      navigator.storage.persist = async () => (window.asked++, false);
    });
    await open(page);
    await pressAll(page, 'o', 'Escape');
    await settled(page);
    expect(await page.evaluate(() => window.checked)).toBe(0);
    await openMaze(page, CORRIDOR);
    await expect(page.locator('.warning')).toContainText('export a backup');
    expect(await page.evaluate(() => window.asked)).toBe(1);

    await page.reload();
    await settled(page);
    await pressMoves(page, 'r'.repeat(9));
    await expectScreen(page, 'prompt');
    expect(await page.evaluate(() => [window.checked, window.asked])).toEqual([1, 0]);
    await expect(page.locator('.warning')).toHaveCount(0);
  });
});
