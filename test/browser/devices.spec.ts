import { expect, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import { buttonNamed, expectScreen, sendKey } from './maze';
import { pixelsOf } from './pixels';

/** The darkest, the middle and the lightest green inside an element, leaving out its border. */
async function tonesOf(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const png = await page.screenshot({ clip: { x: x + 7, y: y + 7, width: width - 14, height: height - 14 } });
  const tones = (await pixelsOf(page, png)).filter((_, index) => index % 4 === 1).sort((a, b) => a - b);
  return { range: tones.at(-1) - tones[0], middle: tones[tones.length >> 1] };
}

test('with forced colours, light or dark, icon buttons and the chosen tab can be seen', async ({ page }) => {
  await open(page, '#/motus/en');
  await pressAll(page, 'Enter');
  await settled(page);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    for (const name of ['Back', 'How to play', 'Pause'])
      expect((await tonesOf(page, buttonNamed(page, name).first())).range, name).toBeGreaterThan(150);
  }
  await open(page, '#/maze/xor/1');
  await pressAll(page, '?');
  await settled(page);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const chosen = await tonesOf(page, buttonNamed(page, 'Basics'));
    const other = await tonesOf(page, buttonNamed(page, 'Objects'));
    expect(Math.abs(chosen.middle - other.middle)).toBeGreaterThan(80);
    expect(chosen.range).toBeGreaterThan(100);
  }
});

test('a page translator is told to leave tiles, keys and spellings alone', async ({ page }) => {
  const translatable = (selector) =>
    page.locator(selector).evaluateAll((elements) => ({
      found: elements.length > 0,
      open: elements.filter((element) => element.translate).map((element) => element.outerHTML),
    }));
  await open(page, '#/motus/en');
  await pressAll(page, 'Enter', 'F1');
  await settled(page);
  for (const selector of ['kbd', '.motus-word .motus-tile', '.motus-keys .motus-tile:not(.arrow)'])
    expect(await translatable(selector), selector).toEqual({ found: true, open: [] });
});

test('on a Mac, prompts say Cmd and avoid Cmd+M, and Option types its character', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await open(page, '#/editor');
  await sendKey(page, { key: '|', code: 'Digit7', altKey: true });
  await sendKey(page, { key: '@', code: 'Digit0', altKey: true, ctrlKey: true });
  expect(await sendKey(page, { key: 'd', code: 'KeyD', altKey: true })).toBe(true);
  expect((await inspect(page)).editor.draft.grid.join()).toContain('|@');
  await pressAll(page, 'F1');
  const keys = await page.locator('kbd').allTextContents();
  expect(keys).toContain('Cmd+Z');
  expect(keys.filter((key) => /Ctrl|Cmd\+[MHQW]$/.test(key))).toEqual([]);
});

test('leaving full screen pauses, unless the game’s own button did it', async ({ page }) => {
  const isFull = (wanted) =>
    page.waitForFunction((wanted) => Boolean(document.fullscreenElement) === wanted, wanted);
  await open(page, '#/maze/xor/1');
  for (const wanted of [true, false, true]) {
    for (const name of ['Pause', 'More', 'Full screen']) await buttonNamed(page, name).click();
    await isFull(wanted);
    expect((await settled(page)).screen).toBe('maze');
  }
  await page.evaluate(() => document.exitFullscreen());
  await expectScreen(page, 'prompt');
});

test('animations keep to the clock when frames are slow', async ({ page }) => {
  await withFullMotion(page);
  // Each frame says that a second has passed, without the test having to wait for it.
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    const clocks = [performance.now.bind(performance), Date.now];
    let [ahead, lastFrame] = [0, 0];
    performance.now = () => clocks[0]() + ahead;
    Date.now = () => clocks[1]() + ahead;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        if (time !== lastFrame) ahead += 1000;
        lastFrame = time;
        callback(time + ahead);
      });
  });
  await open(page, '#/motus/en');
  await pressAll(page, 'Enter');
  const { frames, motus } = await settled(page);
  const { accepted } = await (await page.request.get('words/en.json')).json();
  const word = accepted.find((word) => new RegExp(motus.entry).test(word));
  await page.keyboard.type(word);
  const typed = (await settled(page)).frames;
  await pressAll(page, 'Enter');
  const revealed = await settled(page);
  expect(typed).toBeGreaterThan(frames);
  expect(revealed.motus.rows[0].word).toBe(word);
  expect(revealed.frames - typed, 'the reveal').toBeLessThan(10);
});
