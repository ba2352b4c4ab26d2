import { writeLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { expect, inspect, open, PHONE, pressAll, settled, test, withFullMotion } from './game';
import {
  buttonNamed,
  CORRIDOR,
  DEATH_TRAP,
  expectScreen,
  mazeText,
  movesUsed,
  openMaze,
  pressMoves,
} from './maze';

const MAZE = '#/maze/xorgramana/1';
const follow = (page, address) =>
  page.evaluate((href) => {
    const link = Object.assign(document.createElement('a'), { href });
    document.body.append(link);
    link.click();
    link.remove();
  }, address);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps of a key a fifth of a second apart by their own time stamps, however busy the machine is. */
async function keyTapper(page, key, code) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async () => {
    timestamp += 0.2;
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, code, timestamp });
  };
}

test('Quit goes back in the history: from the menu, after a reload, and when opened directly', async ({
  page,
}) => {
  const body = '<link rel="icon" href="data:,"><title>Elsewhere</title>';
  await page.route('**/elsewhere', (route) => route.fulfill({ contentType: 'text/html', body }));
  for (const way of ['from the menu', 'after a reload', 'directly']) {
    await page.goto('./elsewhere');
    await open(page, way === 'directly' ? MAZE : '#/');
    if (way !== 'directly') await follow(page, MAZE);
    await settled(page);
    await pressAll(page, 'Escape');
    if (way === 'after a reload') {
      await page.reload();
      await settled(page);
      await pressAll(page, 'Escape');
    }
    await buttonNamed(page, /^Quit/).click();
    expect((await settled(page)).screen, way).toBe('menu');
    expect(page.url(), way).toMatch(/#\/$/);
    await page.evaluate(() => history.back());
    await expect(page, way).toHaveURL(/elsewhere/);
  }
});

test('a route that rewrites its address, or gives nothing, replaces the old screen, and its message stays', async ({
  page,
}) => {
  await open(page, '#/motus/en');
  await open(page, '#/');
  expect((await open(page, '#/motus/en/')).screen).toBe('motus');
  await open(page, '#/');
  await page.goto('./#/motus/en/challenge/zz');
  await expect(page.getByRole('dialog')).toContainText(/link is damaged/);
  expect((await settled(page)).screen).toBe('motus');
  await page.goto('./#/maze/xorgramana/999');
  await expect(page.locator('.toast').last()).toContainText('nothing at that address');
  expect((await settled(page)).screen).toBe('menu');

  await open(page, `#/link/${writeLink(readMaze(CORRIDOR).maze)}`);
  await pressAll(page, 'Escape');
  await buttonNamed(page, 'Keep it').click();
  await expect(page.locator('.toast')).toContainText('kept');
});

test('a run of taps on one key stays on its own screen, and another key acts at once', async ({ page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await openMaze(page, mazeText('### #1# #.# #># ###', 'rules: xor'));
  const tapS = await keyTapper(page, 's', 'KeyS');
  await tapS();
  await tapS();
  await expectScreen(page, 'prompt');
  await tapS();
  await tapS();
  await expect(page.locator('.toast')).toHaveCount(0);
  await pressAll(page, 'r');
  expect((await settled(page)).screen).toBe('maze');
  expect(downloads).toEqual([]);

  await openMaze(page, CORRIDOR);
  await pressAll(page, 'ArrowRight', 'i');
  await expectScreen(page, 'explain');
  const tapRight = await keyTapper(page, 'ArrowRight', 'ArrowRight');
  for (let taps = 0; taps < 5; taps++) await tapRight();
  expect(await movesUsed(page)).toBe(1);
});

test('a double click neither paints a draft nor selects the next screen', async ({ page }) => {
  await open(page, '#/editor');
  await pressAll(page, 'f', 'Control+o');
  const { draft } = (await settled(page)).editor;
  // As on a slow phone, the first click takes longer to handle than a double click lasts.
  await page.evaluate(() => {
    const stall = () => {
      for (const end = performance.now() + 500; performance.now() < end;);
    };
    document.addEventListener('click', stall, { capture: true, once: true });
  });
  await page.locator('.draft-row .list-row').first().dblclick();
  expect((await settled(page)).editor.draft).toEqual(draft);

  await open(page, '#/motus/en');
  await buttonNamed(page, /^Start/).dblclick();
  expect((await settled(page)).motus.status).toBe('playing');
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a double tap on Pause pauses, and a tap on a finished board only opens the prompt', async ({
    page,
  }) => {
    await withFullMotion(page);
    await openMaze(page, DEATH_TRAP);
    const session = await page.context().newCDPSession(page);
    const pause = await centreOf(buttonNamed(page, 'Pause'));
    const timestamp = Date.now() / 1000;
    for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      if (index === 2) await expectScreen(page, 'prompt');
      const touchPoints = type === 'touchStart' ? [pause] : [];
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: timestamp + index * 0.05,
      });
    }
    expect((await settled(page)).screen).toBe('prompt');
    await buttonNamed(page, 'Continue').tap();

    await pressMoves(page, 'rrr');
    await expectScreen(page, 'prompt');
    await settled(page);
    const { maze } = await inspect(page);
    const retry = await centreOf(buttonNamed(page, 'Retry'));
    await buttonNamed(page, 'See the board').tap();
    await settled(page);
    await page.touchscreen.tap(retry.x, retry.y);
    expect(await settled(page)).toMatchObject({ screen: 'prompt', maze });
  });
});
