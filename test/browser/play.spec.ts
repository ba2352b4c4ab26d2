import { hasOriginals, originalGames, originalPath, WITHOUT_ORIGINALS } from '../../scripts/originals';
import { expect, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import {
  asFile,
  bundled,
  buttonNamed,
  chooseFiles,
  CORRIDOR,
  DEATH_TRAP,
  expectScreen,
  mazeText,
  openMaze,
  pressMoves,
  rushMoves,
  shieldAt,
} from './maze';

test('the first maze of 1987 opens through the file input and is won', async ({ page }) => {
  test.skip(!hasOriginals, WITHOUT_ORIGINALS);
  const game = originalGames().at(-1);
  await open(page);
  await chooseFiles(page, originalPath(game.file));
  await expectScreen(page, 'maze');
  await rushMoves(page, game.moves);
  expect((await settled(page)).maze).toEqual({ ...game.expect, status: 'won' });
});

for (const [set, keys] of [
  ['xorgramana', ['x', 'x']],
  ['xor', ['x']],
] as const) {
  test(`the first ${set} maze is chosen and won by keys, and leads to the next`, async ({ page }) => {
    await withFullMotion(page);
    const { solution, title, hint } = bundled(set, 1);
    await open(page);
    await pressAll(page, ...keys, 'ArrowDown', 'ArrowUp', 'Enter');
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page.locator('.maze-hint')).toHaveText(hint);
    await (set === 'xor' ? rushMoves : pressMoves)(page, solution);
    expect((await settled(page)).maze).toMatchObject({ status: 'won', moves: solution.length });
    await expect(page.getByRole('dialog', { name: 'You escaped!' })).toContainText('you met par');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(new RegExp(`#/maze/${set}/2$`));
    await pressAll(page, 'Escape', 'Escape');
    await expect(page.getByRole('link', { name: title })).toContainText(`Best ${solution.length}`);
    await expect(page.getByRole('img', { name: 'Medal' })).toHaveCount(1);
  });
}

test('the bars follow the game, and the clue is that of the nearest unsolved word', async ({ page }) => {
  const header =
    'moves: 50\nword: a at 4,1 across\nclue: First of all\nword: e at 8,2 across\nclue: The commonest';
  await openMaze(page, mazeText('########## #1a......# #[@...e..# #2......># ##########', header));
  const bar = page.locator('.status-bar');
  await expect(bar).toContainText(/Blue shield.*Words 0\/2.*50 moves left/);
  await expect(page.locator('.clue')).toContainText('First of all');
  await pressAll(page, 'd', 'd', 's', 'a', 'a', 'Enter');
  await expect(bar).toContainText(/Red shield.*Words 1\/2.*54 moves left/);
  await expect(page.locator('.clue')).toContainText('The commonest');
  await expect(buttonNamed(page, 'Map: 1 of 4 pieces')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('w');
  expect(shieldAt(await inspect(page))).toEqual({ x: 1, y: 1 });
});

test('each way of losing has its own screen, with the next step on it', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, DEATH_TRAP);
  await pressMoves(page, 'rrr');
  await expect(page.getByRole('dialog', { name: 'Your shield is lost' })).toBeVisible();
  await expect(buttonNamed(page, 'Undo')).toBeFocused();

  await openMaze(page, mazeText('###### #ff### #12.># #..### ######'));
  await pressMoves(page, 'd');
  await expect(page.locator('#toasts')).toContainText('The blue shield is destroyed');
  await pressMoves(page, 'd');
  await expect(page.getByRole('dialog', { name: 'Both shields are lost' })).toBeVisible();

  await openMaze(page, `moves: 2\n${CORRIDOR}`);
  await pressMoves(page, 'rr');
  await expect(page.getByRole('dialog', { name: 'Out of moves' })).toBeVisible();
  await buttonNamed(page, 'Retry').click();
  expect((await settled(page)).maze).toMatchObject({ status: 'playing', movesLeft: 2 });
});

test('blowing up the last exit, or a mask in Xor, is announced until it is undone', async ({ page }) => {
  for (const [glyph, words] of [
    ['>', 'The last exit has been blown up'],
    ['@', 'A mask has been blown up'],
  ]) {
    await openMaze(
      page,
      mazeText(`###### #1f.${glyph === '@' ? '>' : '.'}# ###.## ##${glyph}h## ######`, 'rules: xor'),
    );
    await pressMoves(page, 'r');
    await expect(page.getByRole('alert')).toContainText(words);
    await page.keyboard.press('Backspace');
    await expect(page.getByText(words)).toHaveCount(0);
  }
});

test('several files open at once, and a bad one gets its line, column and cause', async ({ page }) => {
  await open(page);
  await chooseFiles(page, [
    asFile(CORRIDOR),
    asFile('grid:\n####\n#1?#\n####', 'bad.maze'),
    asFile(DEATH_TRAP),
  ]);
  await expect(page.getByRole('dialog')).toContainText('bad.maze: line 3, column 3: Unknown glyph: "?"');
  await page.keyboard.press('Enter');
  await expect(page.locator('.maze-link strong')).toHaveText(['Corridor', 'Trap']);
  await page.getByRole('link', { name: 'Trap' }).click();
  await expectScreen(page, 'maze');
});

test('a dropped file opens, and its text stays text', async ({ page }) => {
  const markup = '<img src=x onerror=console.error(1)>';
  await open(page);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.maze'));
      return transfer;
    },
    mazeText(
      '##### #1.># #####',
      `title: ${markup}\nhint: ${markup}\nword: a at 2,1 down\nclue: ${markup}\ncolour: red`,
    ),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await expect(page.locator('#toasts')).toContainText('The unknown key "colour" is ignored');
  await expect(page.locator('img')).toHaveCount(0);
});

test('F11 and its button toggle full screen', async ({ page }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await openMaze(page, CORRIDOR);
  await page.keyboard.press('F11');
  await expect.poll(isFull).toBe(true);
  await page.keyboard.press('Escape');
  await buttonNamed(page, 'More').click();
  await buttonNamed(page, 'Full screen').click();
  await expect.poll(isFull).toBe(false);
});

test('help shows the precedence, every object and the keys', async ({ page }) => {
  await withFullMotion(page);
  await open(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText(/a room has no word.*The order of precedence/);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.exhibit')).toHaveCount(38);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('row', { name: 'Switch shields' })).toContainText('Enter');
});

test('an unknown address leads to the menu, and nothing is drawn while the game is left alone', async ({
  page,
}) => {
  await withFullMotion(page);
  expect((await open(page, '#/maze/xor/99')).screen).toBe('menu');
  await open(page, '#/maze/xorgramana/1');
  await pressMoves(page, 'rr');
  const { frames } = await settled(page);
  await page.waitForTimeout(600);
  expect((await inspect(page)).frames).toBe(frames);
});
