import { execFileSync } from 'node:child_process';
import { expect, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import {
  buttonNamed,
  chooseFiles,
  CORRIDOR,
  DEATH_TRAP,
  downloadBy,
  expectScreen,
  mazeText,
  movesUsed,
  openMaze,
  paste,
  pressMoves,
  shieldAt,
} from './maze';

test('every undo and redo key works, holding rewinds, and a restart is undone', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'rrrrrr');
  const steps = {
    Backspace: 5,
    'Control+z': 4,
    z: 3,
    'Shift+Backspace': 4,
    'Control+Shift+z': 5,
    'Shift+z': 6,
    r: 0,
    Z: 6,
  };
  for (const [key, moves] of Object.entries(steps)) {
    await page.keyboard.press(key);
    expect(await movesUsed(page), key).toBe(moves);
  }
  await page.keyboard.down('Backspace');
  await expect.poll(() => movesUsed(page)).toBe(0);
});

test('a death is explained one object at a time, and undone', async ({ page }) => {
  await openMaze(page, DEATH_TRAP);
  await pressMoves(page, 'rrr');
  await expectScreen(page, 'prompt');
  await page.keyboard.press('i');
  await expect(page.locator('.cell-marker')).toHaveText(['1', '2', '3']);
  for (const words of [
    'frees the letter h, then the letter u. After a sideways step',
    'The letter h falls 1 cell',
    'The letter u sets off the letter h and destroys the blue shield',
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.bar-text')).toContainText(words);
  }
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.cell-marker.current')).toHaveText('2');
  await pressAll(page, 'Escape', 'Escape', 'Backspace');
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { status: 'playing', moves: 2 } });
});

test('the prompt: y replays at the chosen speed, c continues, n and Esc leave', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'rrrrrr');
  await pressAll(page, 'Escape', 'y', 'Space');
  await expectScreen(page, 'replay');
  for (const speed of '123456789') {
    await page.keyboard.press(speed);
    await expect(buttonNamed(page, `Speed ${speed}`)).toBeVisible();
  }
  await pressAll(page, '1', 'Space');
  expect(await settled(page)).toMatchObject({ screen: 'prompt', maze: { moves: 6 } });

  await pressAll(page, 'y', 'Space', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'Escape');
  await expect(page.getByRole('dialog')).toContainText('At move 6,');
  await page.keyboard.press('n');
  await expect(page.getByRole('link', { name: 'Corridor' })).toContainText('Under way at move 6');

  await pressAll(page, 'Enter', 'Escape', 'y', 'Space', 'Home', 'ArrowRight', 'ArrowRight', 'c', 'ArrowDown');
  expect(shieldAt(await settled(page))).toEqual({ x: 3, y: 2 });
  await page.reload();
  await settled(page);
  await page.keyboard.press('Escape');
  await buttonNamed(page, 'More').click();
  await buttonNamed(page, 'Moves you undid').click();
  await buttonNamed(page, '6 moves').click();
  expect(shieldAt(await settled(page))).toEqual({ x: 7, y: 1 });
  await pressAll(page, 'Escape', 'Escape');
  await expectScreen(page, 'menu');
});

test('the timeline is marked, and scrubs', async ({ page }) => {
  await openMaze(page, mazeText('######## #>##h### #1@.-..# ####u### ########', 'word: * at 3,2 across'));
  await pressMoves(page, 'rrrr');
  await expectScreen(page, 'prompt');
  await pressAll(page, 'y', 'Space');
  await expect(page.locator('.legend')).toHaveText('maskwordblastdeath');
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await page.mouse.click(x + width * 0.75, y + height / 2);
  expect(await movesUsed(page)).toBe(3);
  await page.keyboard.press('PageUp');
  expect(await movesUsed(page)).toBe(2);
  await page.keyboard.press('c');
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { moves: 2 } });
});

test('a saved replay verifies, and plays in a fresh profile without counting as a win there', async ({
  page,
  browser,
}) => {
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'r'.repeat(9));
  await expectScreen(page, 'prompt');
  const path = await downloadBy(page, () => page.keyboard.press('s'));
  expect(execFileSync('node', ['dist/cli/xorgramana.js', 'verify', path], { encoding: 'utf8' })).toContain(
    'won in 9 moves',
  );

  const fresh = await browser.newPage();
  // Listening starts before the page loads, so that the key cannot outrun it.
  const chooser = fresh.waitForEvent('filechooser');
  await open(fresh);
  await fresh.keyboard.press('l');
  await (await chooser).setFiles(path);
  await expectScreen(fresh, 'replay');
  expect(await settled(fresh)).toMatchObject({ screen: 'prompt', maze: { status: 'won', moves: 9 } });
  await expect(fresh.getByRole('dialog', { name: 'The replay has ended' })).toBeVisible();
  await fresh.keyboard.press('n');
  await expect(fresh.getByRole('link', { name: 'Corridor' })).not.toContainText(/Best|Under way/);
  await chooseFiles(fresh, path);
  await expectScreen(fresh, 'replay');
  await fresh.close();
});

test('a pasted move list plays in any case, and one that goes wrong says at which move', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await paste(page, 'RR u r');
  await expect(page.getByRole('dialog')).toContainText('Move 3 (u) is refused');
  expect(await movesUsed(page)).toBe(2);
  await page.keyboard.press('Enter');
  await paste(page, 'rrx');
  await buttonNamed(page, 'Play from here').click();
  await expect(page.getByRole('dialog')).toContainText('Move 3 is "x"');
  await page.getByRole('textbox').fill('S rrrrrrrrr\nU');
  await buttonNamed(page, 'Play from the start').click();
  await expect(page.getByRole('dialog', { name: 'You escaped!' })).toContainText('11 moves, with help');
  expect((await inspect(page)).maze.active).toBe(2);
});
