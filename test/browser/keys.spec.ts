import { readMaze } from '../../src/formats/read-maze';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { report } from '../../src/maze/status';
import { expect, inspect, pressAll, settled, test, withFullMotion } from './game';
import { buttonNamed, CORRIDOR, expectScreen, hall, movesUsed, openMaze, pressMoves, sendKey } from './maze';

const HALL = hall(100, { '1,1': '1', '1,2': '2', '98,98': '>' });

test('twenty quick keys in the middle of a fall are all played', async ({ page }) => {
  await withFullMotion(page);
  const text = hall(60, { '1,1': '1', '2,1': 'f', '2,2': '#', '58,58': '>' });
  const moves = `r${'rrdl'.repeat(5)}`;
  await openMaze(page, text);
  // All in one task, so that no frame can end the fall before the last key.
  const wasFalling = await page.evaluate((moves) => {
    const names = { l: 'ArrowLeft', r: 'ArrowRight', d: 'ArrowDown' };
    return [...moves].map((move) => {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(
          new KeyboardEvent(type, { key: names[move], code: names[move], bubbles: true }),
        );
      return window.xorgramana.inspect().busy;
    });
  }, moves);
  expect(wasFalling).toEqual(Array(21).fill(true));
  const world = createMazeWorld(readMaze(text).maze);
  playAll(world, moves);
  expect((await settled(page)).maze).toEqual({ ...report(world), moves: 21 });
});

test('a held key repeats at the game’s pace, and stops on release and on losing focus', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, HALL);
  await page.evaluate(() => {
    const key = { key: 'ArrowRight', code: 'ArrowRight', bubbles: true };
    for (let count = 0; count < 30; count++)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { ...key, repeat: count > 0 }));
    document.body.dispatchEvent(new KeyboardEvent('keyup', key));
  });
  expect(await movesUsed(page)).toBe(1);

  for (const stop of [
    () => page.keyboard.up('ArrowRight'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
  ]) {
    const before = await movesUsed(page);
    await page.keyboard.down('ArrowRight');
    await expect.poll(() => movesUsed(page)).toBeGreaterThan(before + 3);
    await stop();
    const stopped = await movesUsed(page);
    await page.waitForTimeout(400);
    expect(await movesUsed(page)).toBe(stopped);
  }
});

test('one tap during a stall is one move', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, HALL);
  await page.evaluate(async () => {
    const send = (type) =>
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key: 'ArrowRight', code: 'ArrowRight', bubbles: true }),
      );
    send('keydown');
    const until = performance.now() + 700;
    while (performance.now() < until);
    // The release arrives only after the overdue timers have run.
    await new Promise((resolve) => setTimeout(resolve));
    send('keyup');
  });
  expect((await settled(page)).maze.moves).toBe(1);
});

test('a held key never runs on into the next screen', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'rrrrrrrd');
  await pressMoves(page, 'rr');
  await page.keyboard.down('ArrowUp');
  await expectScreen(page, 'prompt');
  await page.keyboard.down('ArrowUp');
  await page.waitForTimeout(400);
  await expect(page.locator('.button.primary')).toBeFocused();
  await page.keyboard.up('ArrowUp');

  await page.keyboard.down('Enter');
  await expectScreen(page, 'menu');
  await page.keyboard.down('Enter');
  expect((await settled(page)).screen).toBe('menu');
});

test('browser shortcuts are neither blocked nor taken as game keys', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await pressMoves(page, 'r');
  const before = await settled(page);
  for (const modifier of ['ctrlKey', 'metaKey', 'altKey']) {
    for (const [key, code] of [
      ['r', 'KeyR'],
      ['l', 'KeyL'],
      ['d', 'KeyD'],
      ['1', 'Digit1'],
      ['=', 'Equal'],
      ['ArrowLeft', 'ArrowLeft'],
    ]) {
      expect(await sendKey(page, { key, code, [modifier]: true })).toBe(true);
    }
  }
  expect(await settled(page)).toEqual(before);
});

test('AZERTY, the number pad and Caps Lock work', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await sendKey(page, { key: '&', code: 'Digit1' });
  expect((await inspect(page)).threshold).toBe(1);
  await sendKey(page, { key: '2', code: 'Numpad2' });
  expect((await inspect(page)).threshold).toBe(2);
  await sendKey(page, { key: 'D', code: 'KeyD' });
  await sendKey(page, { key: 'q', code: 'KeyA' });
  expect(await movesUsed(page)).toBe(2);
  await pressAll(page, 'Escape', 'y', 'Space');
  await sendKey(page, { key: '-', code: 'Digit6' });
  await expect(buttonNamed(page, 'Speed 6')).toBeVisible();
});

test('after a click on a button, Enter switches shields and does not press it again', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await buttonNamed(page, 'Mute').click();
  await page.keyboard.press('Enter');
  expect((await inspect(page)).maze.active).toBe(2);
  await expect(buttonNamed(page, 'Turn sound on')).toBeVisible();

  await buttonNamed(page, 'Help').click();
  await buttonNamed(page, 'Done').click();
  await page.keyboard.press('Enter');
  expect(await inspect(page)).toMatchObject({ screen: 'maze', maze: { active: 1 } });
});
