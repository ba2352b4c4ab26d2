import { readFileSync } from 'node:fs';
import { writeMaze, writeReplay } from '../../src/formats/maze-writer';
import { readMaze } from '../../src/formats/read-maze';
import { fingerprint } from '../../src/maze/fingerprint';
import { expect, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import {
  asFile,
  buttonNamed,
  cellPoint,
  chooseFiles,
  CORRIDOR,
  expectScreen,
  mazeText,
  movesUsed,
  openMaze,
  paste,
  pressMoves,
  shieldAt,
} from './maze';

const WIN = 'r'.repeat(9);
const corridor = readMaze(CORRIDOR).maze;
const dialog = (page, name) => page.getByRole('dialog', { name });

test('a friend’s replay never becomes the game in hand, nor a win', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'rr');
  const watch = async () => {
    await open(page);
    await chooseFiles(page, asFile(writeReplay(corridor, WIN, '')));
    await expectScreen(page, 'replay');
  };
  await watch();
  await pressAll(page, 'ArrowRight', 'Escape', 'Enter');
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { moves: 2 } });

  await watch();
  await buttonNamed(page, 'See the board').click();
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'The replay has ended')).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await movesUsed(page)).toBe(2);

  await watch();
  await buttonNamed(page, 'See the board').click();
  await paste(page, WIN);
  await buttonNamed(page, 'Play from the start').click();
  await expect(dialog(page, 'You escaped!')).toContainText('9 moves, with help');
});

test('a second tab on the same maze catches up with every move', async ({ page, context }) => {
  await openMaze(page, CORRIDOR);
  const other = await context.newPage();
  await other.goto(page.url());
  await settled(other);
  for (const [index, [mover, watcher]] of [
    [page, other],
    [other, page],
    [page, other],
  ].entries()) {
    await pressMoves(mover, 'r');
    await expect.poll(() => movesUsed(watcher)).toBe(index + 1);
  }
  await expect(other.locator('#toasts')).toContainText('went on in another tab');
});

test('any input stops "show me", and one undo takes it all back', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(
    page,
    mazeText(`${'#'.repeat(90)} #1${'.'.repeat(86)}># ${'#'.repeat(90)}`, `solution: ${'r'.repeat(87)}`),
  );
  await pressMoves(page, 'r');
  const stops = {
    Space: () => page.keyboard.press('Space'),
    tap: () => page.mouse.click(640, 360),
    arrow: () => page.keyboard.press('ArrowLeft'),
  };
  const showMe = async () => {
    await page.keyboard.press('h');
    await expect(buttonNamed(page, 'Next moves')).toBeVisible();
    await pressAll(page, 'h', 'h');
    await page.waitForFunction(() => window.xorgramana.inspect().maze.moves > 2);
  };
  for (const [name, stop] of Object.entries(stops)) {
    await showMe();
    await stop();
    const stoppedAt = await movesUsed(page);
    expect((await settled(page)).maze, name).toMatchObject({ status: 'playing', moves: stoppedAt });
    await page.keyboard.press('z');
    expect(await movesUsed(page), name).toBe(1);
  }
  await showMe();
  await page.keyboard.press('b');
  expect((await settled(page)).maze.moves).toBe(1);
});

test('a tap in the dark walks straight, and stops at a hidden wall', async ({ page }) => {
  await openMaze(page, mazeText('######## #1x.#..# #......# #>###### ########'));
  await pressMoves(page, 'r');
  const { x, y } = await cellPoint(page, 6, 1);
  await page.mouse.click(x, y);
  expect(shieldAt(await settled(page))).toEqual({ x: 3, y: 1 });
});

test('a game on a maze that has been redrawn is finished on its own version', async ({ page }) => {
  const archive = JSON.parse(readFileSync('levels/archive/version-1.json', 'utf8'));
  const [version, file] = Object.entries(archive)[0];
  const records = {
    [`xor/2@${version}`]: {
      version: 1,
      data: {
        log: readMaze(file).maze.solution.slice(0, 3),
        cursor: 3,
        helped: [],
        status: 'playing',
        playedAt: 1,
      },
    },
    [`xor/3@${fingerprint(corridor)}`]: {
      version: 2,
      data: {
        attempts: [{ id: 1, moves: 'rr', helped: false }],
        attempt: 0,
        cursor: 2,
        aside: [],
        status: 'playing',
        playedAt: 1,
        maze: writeMaze(corridor),
      },
    },
  };
  await open(page);
  await page.evaluate((records) => {
    for (const [id, record] of Object.entries(records))
      localStorage.setItem(`xorgramana/game/${id}`, JSON.stringify(record));
  }, records);
  await page.reload();
  await buttonNamed(page, /^Xor$/).click();
  await expect(page.locator('.maze-link', { hasText: 'Under way' })).toHaveText([
    /^2\..*move 3/,
    /^3\..*move 2/,
  ]);

  expect((await open(page, '#/maze/xor/2')).maze.moves).toBe(3);
  await buttonNamed(page, 'Start the new version').click();
  await expect.poll(() => movesUsed(page)).toBe(0);
  await page.reload();
  expect((await settled(page)).maze.moves).toBe(0);
  await page.keyboard.press('Escape');
  await buttonNamed(page, 'Back to the earlier version').click();
  await expect.poll(() => movesUsed(page)).toBe(3);

  expect((await open(page, '#/maze/xor/3')).maze.grid).toHaveLength(4);
  await pressMoves(page, WIN.slice(2));
  await expect(dialog(page, 'You escaped!')).toBeVisible();
  await page.reload();
  expect((await settled(page)).maze.grid).toHaveLength(32);
});

test('a move that drops 7,688 fish is shown at once, explained and undone', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, readFileSync('test/data/cases/cascade.maze', 'utf8'));
  const before = await inspect(page);
  await pressMoves(page, 'd');
  const after = await settled(page);
  expect(after.maze.words).toBe(1);
  expect(after.frames - before.frames).toBeLessThan(100);
  await pressAll(page, 'i', 'ArrowRight', 'ArrowRight');
  await expect(page.locator('.bar-text')).toContainText('Step 2 of');
  expect(await page.locator('.cell-marker').count()).toBeLessThan(100);
  await pressAll(page, 'Escape', 'z');
  expect((await settled(page)).maze).toEqual(before.maze);
});
