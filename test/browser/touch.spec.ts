import { expect, expectTouchable, inspect, open, PHONE, settled, test, withFullMotion } from './game';
import { buttonNamed, cellPoint, expectScreen, hall, mazeText, movesUsed, openMaze, shieldAt } from './maze';

test.use(PHONE);

/** Moves real touches, each from its first point to its second. */
async function drag(page, ...fingers: [number, number, number, number][]) {
  const session = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([x, y, toX, toY]) => ({ x: x + (toX - x) * share, y: y + (toY - y) * share }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function tapCell(page, x, y) {
  const point = await cellPoint(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
}

test('a swipe is one step, and never scrolls, zooms or reloads the page', async ({ page }) => {
  await openMaze(page, hall(30, { '5,5': '1', '28,28': '>' }));
  await page.evaluate(() => (window.isSameLoad = true));
  await drag(page, [180, 150, 180, 450]);
  await drag(page, [60, 300, 300, 310]);
  await drag(page, [170, 300, 60, 300], [190, 300, 300, 300]);
  expect(shieldAt(await settled(page))).toEqual({ x: 6, y: 6 });
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, window.isSameLoad])).toEqual([
    0,
    0,
    1,
    true,
  ]);
});

test('a tap walks without disturbing anything, and a tap on the other shield switches', async ({ page }) => {
  const { maze } = await openMaze(page, mazeText('######## #1@.-.2# #.a....# #......# #>###### ########'));
  await tapCell(page, 3, 1);
  const walked = await settled(page);
  expect(walked.maze).toMatchObject({ moves: 6, grid: maze.grid.with(1, '#.@1-.2#') });
  await tapCell(page, 6, 1);
  expect((await settled(page)).maze.active).toBe(2);
  await buttonNamed(page, 'Switch shields').tap();
  await buttonNamed(page, 'Undo').tap();
  const { x, y } = await cellPoint(page, 1, 4);
  await page.mouse.click(x, y);
  expect((await settled(page)).maze).toMatchObject({ status: 'won', active: 2, masks: 0 });
});

test('the on-screen pad steps, and the map pinches and drags', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, hall(40, { '20,20': '1', '21,20': '[', '38,38': '>' }));
  await buttonNamed(page, 'Pause').tap();
  await buttonNamed(page, 'Options').tap();
  await page.getByRole('group', { name: 'On-screen pad' }).getByRole('button', { name: 'On' }).tap();
  await buttonNamed(page, 'Done').tap();
  await buttonNamed(page, 'Continue').tap();
  await buttonNamed(page, 'Right').tap();
  expect(await movesUsed(page)).toBe(1);

  await buttonNamed(page, 'Map').tap();
  const whole = await settled(page);
  await drag(page, [160, 300, 100, 300], [200, 300, 260, 300]);
  const zoomed = await settled(page);
  expect(zoomed.mapZoom).toBeGreaterThan(whole.mapZoom * 2);
  await drag(page, [250, 300, 100, 300]);
  expect((await settled(page)).mapCentre.x).toBeGreaterThan(zoomed.mapCentre.x + 2);
});

test('a double tap on a maze in the menu costs no move', async ({ page }) => {
  // Large, so that there is floor under the row wherever the menu puts it.
  await openMaze(page, hall(30, { '1,1': '1', '28,28': '>' }));
  await open(page);
  const row = await page.locator('.maze-link').boundingBox();
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    if (index === 2) await expectScreen(page, 'maze');
    const touchPoints = type === 'touchStart' ? [{ x: 180, y: row.y + 4 }] : [];
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: timestamp + index * 0.05,
    });
  }
  expect((await settled(page)).maze.moves).toBe(0);
  await page.touchscreen.tap(180, row.y + 4);
  expect(await movesUsed(page)).toBeGreaterThan(0);
});

test('Back goes back one screen at a time', async ({ page }) => {
  await open(page);
  await page.locator('.maze-link').first().tap();
  await buttonNamed(page, 'Help').tap();
  await buttonNamed(page, 'Done').tap();
  await buttonNamed(page, 'Pause').tap();
  await buttonNamed(page, 'Options').tap();
  for (const screen of ['prompt', 'maze', 'menu']) {
    await page.evaluate(() => history.back());
    await expectScreen(page, screen);
  }
  await page.locator('.maze-link').first().tap();
  await buttonNamed(page, 'Help').tap();
  await buttonNamed(page, 'Done').tap();
  await page.evaluate(() => history.back());
  await expectScreen(page, 'menu');
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}×${height} every screen is reached by touch, with buttons of 44 px that fit`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await expectTouchable(page);
    await page.locator('.maze-link').first().tap();
    const { x, y } = shieldAt(await settled(page));
    await tapCell(page, x + 2, y);
    for (const name of [
      'Pause',
      'More',
      'Why did that happen?',
      'Done',
      'Map',
      'Back',
      'Help',
      'Done',
      'Pause',
      'Watch the replay',
      'Close',
      'Options',
      'Change keys',
    ]) {
      await buttonNamed(page, name).tap();
      await expectTouchable(page);
    }
    const { screen, view } = await inspect(page);
    expect(screen).toBe('keys');
    expect(Math.min(view.width, view.height)).toBeGreaterThanOrEqual(9);
  });
}
