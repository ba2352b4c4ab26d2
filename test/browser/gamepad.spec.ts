import { expect, inspect, open, plugInGamepad, settled, test } from './game';
import { buttonNamed, expectScreen, movesUsed } from './maze';

test('a gamepad works the menu, options, maze, undo, map and replay, and the prompts follow it', async ({
  page,
}) => {
  await open(page);
  const tap = await plugInGamepad(page);
  await tap('Start', 'Left', 'A', 'B');
  expect(await settled(page)).toMatchObject({ screen: 'menu', threshold: 2 });
  await tap('X', 'Down', 'A');
  await expect(page).toHaveURL(/#\/maze\/xor\/2$/);
  await expectScreen(page, 'maze');
  await tap('Start', 'Select', 'LB', 'A');
  await expect(page).toHaveURL(/#\/maze\/xorgramana\/1$/);
  await expectScreen(page, 'maze');
  await expect(buttonNamed(page, 'Map').locator('kbd:visible')).toHaveText('Y');

  await tap('Right', 'Right', 'A', 'LB', 'LB', 'RB');
  expect((await inspect(page)).maze).toMatchObject({ moves: 2, active: 1 });
  await page.evaluate(async () => {
    for (const tilt of [1, 0]) {
      window.pad.axes[0] = tilt;
      await new Promise((resolve) => (window.padPolled = resolve));
    }
  });
  expect(await movesUsed(page)).toBe(3);

  await tap('Y');
  const { mapZoom } = await settled(page);
  await tap('RB');
  expect((await settled(page)).mapZoom).toBeGreaterThan(mapZoom);
  await tap('B', 'Start', 'Y', 'A', 'LT', 'Right');
  await expectScreen(page, 'replay');
  await tap('X');
  expect(await inspect(page)).toMatchObject({ screen: 'maze', maze: { moves: 1 } });

  await page.keyboard.press('ArrowRight');
  await expect(buttonNamed(page, 'Map').locator('kbd:visible')).toHaveText('M');
});

test('a pad with no standard mapping presses nothing, and a tilted axis at rest moves nothing', async ({
  page,
}) => {
  await open(page, '#/maze/xorgramana/1');
  await page.evaluate(async () => {
    const wheel = { index: 0, mapping: '', axes: [0, 0], buttons: Array(17).fill({ pressed: true }) };
    const virtual = { index: 1, mapping: 'standard', axes: [1, 0], buttons: [] };
    await new Promise((resolve) => {
      let polls = 0;
      navigator.getGamepads = () => (++polls > 5 && resolve(null), [wheel, virtual]);
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: wheel }));
    });
  });
  await expect(page.getByText('does not know this gamepad')).toBeVisible();
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { moves: 0 } });
});
