import { expect, inspect, pressAll, settled, test, withFullMotion } from './game';
import { expectScreen, hall, openMaze, pressMoves, sendKey, shieldAt } from './maze';

const HALL = hall(48, { '24,24': '1', '3,3': '2', '46,46': '>', '23,24': '[', '3,4': '+', '40,40': '+' });
const ROUNDING = 1e-6;

/** Whole cells between the shield and the edge of the view that a move heads for. */
function cellsAhead(snapshot, move) {
  const { x, y } = shieldAt(snapshot);
  const { view } = snapshot;
  const gaps = {
    l: x - view.x,
    r: view.x + view.width - x - 1,
    u: y - view.y,
    d: view.y + view.height - y - 1,
  };
  return Math.floor(gaps[move] + ROUNDING);
}

for (const threshold of [1, 2, 3]) {
  test(`with threshold ${threshold}, the view starts to scroll at the right cell in each direction`, async ({
    page,
  }) => {
    expect((await openMaze(page, HALL)).threshold).toBe(3);
    await page.keyboard.press(String(threshold));
    await expect(page.locator('#toasts')).toContainText(`Edge threshold ${threshold}`);
    for (const move of 'rdlu') {
      const before = await settled(page);
      await pressMoves(page, move.repeat(cellsAhead(before, move) - threshold));
      expect((await settled(page)).view).toEqual(before.view);
      await pressMoves(page, move);
      const after = await settled(page);
      expect(after.view).not.toEqual(before.view);
      expect(cellsAhead(after, move)).toBe(threshold);
    }
  });
}

test('each shield keeps its view, the camera glides and stops at the edges, and a teleport pans', async ({
  page,
}) => {
  await withFullMotion(page);
  await openMaze(page, HALL);
  await pressMoves(page, 'ddd');
  const first = (await settled(page)).view;
  expect(Math.round(first.height)).toBe(11);
  const seen = page.evaluate(async () => {
    const positions = new Set();
    for (; !positions.has(0); await new Promise(requestAnimationFrame))
      positions.add(window.xorgramana.inspect().view.x);
    return positions.size;
  });
  await pressMoves(page, 's');
  expect(await seen).toBeGreaterThan(3);
  expect((await settled(page)).view).toMatchObject({ x: 0, y: 0 });
  await pressMoves(page, 'd');
  const far = await settled(page);
  expect(far.view.x + far.view.width).toBeCloseTo(48);
  expect(Math.min(...[...'lrud'].map((move) => cellsAhead(far, move)))).toBeGreaterThanOrEqual(3);
  await pressMoves(page, 's');
  expect((await settled(page)).view).toEqual(first);

  await page.setViewportSize({ width: 330, height: 560 });
  await expect.poll(async () => (await settled(page)).view.width).toBeLessThan(11);
  const { view } = await inspect(page);
  expect(Math.min(view.width, view.height)).toBeGreaterThanOrEqual(9);
});

test('the map comes to rest when it opens in the same frame as a move', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, HALL);
  await page.evaluate(() => {
    for (const [key, code] of [
      ['ArrowLeft', 'ArrowLeft'],
      ['m', 'KeyM'],
    ]) {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    }
  });
  await expect.poll(() => inspect(page), { timeout: 5000 }).toMatchObject({ screen: 'map', busy: false });
  await page.keyboard.press('m');
  await expect(page.locator('.moves-left')).toContainText('1999');
});

test('the map needs a piece, zooms from the whole maze to play scale, and pans', async ({ page }) => {
  await withFullMotion(page);
  const { view } = await openMaze(page, HALL);
  await page.keyboard.press('m');
  await expect(page.locator('#toasts')).toContainText('You need a map piece');
  await pressAll(page, 'ArrowLeft', 'm');
  await expectScreen(page, 'map');
  const zoom = async () => (await settled(page)).mapZoom;
  const whole = await zoom();
  expect(whole).toBeLessThan(view.height / 48 + 0.02);
  await page.keyboard.press('-');
  expect(await zoom()).toBe(whole);

  let last = whole;
  for (const zoomIn of [
    () => page.keyboard.press('='),
    () => page.keyboard.press('+'),
    () => page.keyboard.press('NumpadAdd'),
  ]) {
    await zoomIn();
    expect(await zoom()).toBeGreaterThan(last);
    last = await zoom();
  }
  await sendKey(page, { key: '-', code: 'Digit6' });
  expect(await zoom()).toBeLessThan(last);
  await page.mouse.move(640, 300);
  await page.mouse.wheel(0, -2000);
  await expect.poll(zoom).toBe(1);

  const start = (await inspect(page)).mapCentre;
  await pressAll(page, 'ArrowRight', 'ArrowDown');
  const panned = (await settled(page)).mapCentre;
  expect(Math.min(panned.x - start.x, panned.y - start.y)).toBeGreaterThan(1);
  await page.mouse.down();
  await page.mouse.move(840, 300, { steps: 4 });
  await page.mouse.up();
  expect((await settled(page)).mapCentre.x).toBeCloseTo(panned.x - 200 / (1280 / view.width), 1);

  await page.keyboard.press('m');
  expect(await settled(page)).toMatchObject({ screen: 'maze', mapZoom: null, maze: { moves: 1 } });
});
