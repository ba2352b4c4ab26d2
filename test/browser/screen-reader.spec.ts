import { expect, expectAccessible, open, pressAll, settled, test } from './game';
import { buttonNamed, mazeText, movesUsed, openMaze, pressMoves } from './maze';

const heard = (page) => page.locator('#announcer p').last();

test('each move is announced, and the look cursor reads cells at no cost', async ({ page }) => {
  await openMaze(page, mazeText('####### #1.f.># ####.## ####.## #######'));
  const speech = {
    u: 'The blue shield cannot go up. At 1, 1. Open: right.',
    r: 'At 2, 1. Open: left. Right: letter f.',
  };
  for (const [move, words] of Object.entries(speech)) {
    await pressMoves(page, move);
    await expect(heard(page)).toHaveText(words);
  }
  await pressAll(page, 'l', 'ArrowRight');
  await expect(heard(page)).toHaveText(
    'Letter f, at 3, 1 (1 right). Falls. A push left or right moves it one cell.',
  );
  await page.keyboard.press('n');
  await expect(heard(page)).toContainText('Exit, at 5, 1 (3 right). It is open.');
  await page.keyboard.press('Escape');
  expect(await movesUsed(page)).toBe(1);
  await pressMoves(page, 'r');
  await expect(heard(page)).toContainText('steps right and pushes the letter f. The letter f falls 2 cells.');
});

test('axe finds nothing serious on any screen of the maze game', async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await page.locator('.maze-link').first().press('Enter');
  await pressMoves(page, 'rr');
  const routes = [
    [],
    ['m'],
    ['m', 'l'],
    ['l', 'i'],
    ['i', '?'],
    ['?', 'Escape'],
    ['y', 'Space'],
    ['Escape', 'p'],
    ['Escape', 'o'],
  ];
  const screens = [];
  for (const keys of routes) {
    await pressAll(page, ...keys);
    screens.push((await settled(page)).screen);
    await expectAccessible(page);
  }
  expect(screens).toEqual(['maze', 'map', 'look', 'explain', 'help', 'prompt', 'replay', 'paste', 'options']);
  await buttonNamed(page, 'Change keys').click();
  await expectAccessible(page);
});
