import { expect, pressAll, settled, test, withFullMotion } from './game';
import { hall, mazeText, openMaze, pressMoves } from './maze';

/** Solid wall but for a passage along the top, so that a seam shows as a dark line. */
const ROCK = mazeText(
  ['#'.repeat(40), `#1[]{}${'.'.repeat(32)}>#`, ...Array(38).fill('#'.repeat(40))].join(' '),
  'hue: 0',
);

/** The least red in a square of the screen whose top is `share` of the way down. */
async function darkestAround(page, share: number) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([png, share]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
      );
      const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
      brush.drawImage(image, 0, 0);
      const side = Math.floor(image.height / 5);
      const { data } = brush.getImageData(
        (image.width - side) >> 1,
        Math.floor(image.height * share),
        side,
        side,
      );
      return data.reduce((least, value, index) => (index % 4 === 0 ? Math.min(least, value) : least), 255);
    },
    [png, share] as const,
  );
}

const WALL_RED = 65;
const boardPicture = (page) => page.locator('.maze-screen .board').screenshot();

for (const [renderer, ratio] of [
  ['canvas', 1],
  ['canvas', 1.5],
  ['canvas', 3],
  ['webgl', 1.5],
] as const) {
  test.describe(`${renderer} at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 402, height: 602 } });
    test('matches device pixels, with no seam in the maze or at any map zoom', async ({ page }) => {
      expect((await openMaze(page, ROCK, `?renderer=${renderer}#/`)).renderer).toBe(renderer);
      const canvas = page.locator('#canvas canvas');
      expect(await canvas.evaluate(({ width, height }) => [width, height])).toEqual([
        402 * ratio,
        602 * ratio,
      ]);
      expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 402, height: 602 });
      await pressMoves(page, 'r'.repeat(9));
      expect((await settled(page)).view.x).toBeGreaterThan(0);
      expect(await darkestAround(page, 0.45)).toBeGreaterThan(WALL_RED);

      await page.keyboard.press('m');
      for (let zoom = 0; zoom < 1; await pressAll(page, '=', '=', ...Array(4).fill('ArrowDown'))) {
        zoom = (await settled(page)).mapZoom;
        expect(await darkestAround(page, 0.5)).toBeGreaterThan(WALL_RED);
      }
    });
  });
}

test('the game draws again after the WebGL context is lost and restored', async ({ page }) => {
  await withFullMotion(page);
  await page.setViewportSize({ width: 640, height: 500 });
  await openMaze(page, ROCK, '?renderer=webgl#/');
  const before = await boardPicture(page);
  await page.locator('#canvas canvas').evaluate(async (canvas) => {
    const extension = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([next('webglcontextlost'), extension.loseContext()]);
    await Promise.all([next('webglcontextrestored'), extension.restoreContext()]);
  });
  await settled(page);
  expect((await boardPicture(page)).equals(before)).toBe(true);
});

test('the game runs where there is no WebGL', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, ...rest) {
      return type.includes('webgl') ? null : getContext.call(this, type, ...rest);
    };
  });
  expect((await openMaze(page, ROCK, '?renderer=webgl#/')).renderer).toBe('canvas');
  expect(await darkestAround(page, 0.5)).toBeGreaterThan(WALL_RED);
});

test('what is animated ends as the picture that a reload draws, when scrolled too', async ({ page }) => {
  await withFullMotion(page);
  const glyphs = {
    '30,30': '1',
    '31,30': 'f',
    '31,31': '#',
    '32,33': 'h',
    '32,34': '#',
    '33,30': 'b',
    '38,38': '>',
  };
  await openMaze(page, hall(40, glyphs));
  await pressMoves(page, 'rrr');
  const { view } = await settled(page);
  const played = await boardPicture(page);
  await page.reload();
  expect((await settled(page)).view).toEqual(view);
  expect((await boardPicture(page)).equals(played)).toBe(true);
});

test('F1 hides and shows the behaviour arrows, and the switch hides the walls', async ({ page }) => {
  await openMaze(page, ROCK.replace('#1[]', '#1xa'));
  await page.addStyleTag({ content: '#toasts { display: none }' });
  const after = async (key) => {
    await page.keyboard.press(key);
    await settled(page);
    return boardPicture(page);
  };
  const withArrows = await boardPicture(page);
  expect((await after('F1')).equals(withArrows)).toBe(false);
  expect((await after('F1')).equals(withArrows)).toBe(true);
  await after('ArrowRight');
  expect(await darkestAround(page, 0.5)).toBeLessThan(WALL_RED);
});

test('no two objects differ by colour alone', async ({ page }) => {
  await openMaze(page, ROCK);
  await pressAll(page, '?', 'ArrowRight');
  // An outline of each picture: where its brightness changes sharply, whatever the colours are.
  const outlines = await page.locator('.exhibit canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const light = (at) => ((data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2]) * data[at * 4 + 3]) / 765;
      return Array.from(
        { length: data.length / 4 - canvas.width },
        (_, at) =>
          Math.max(Math.abs(light(at) - light(at + 1)), Math.abs(light(at) - light(at + canvas.width))) > 45,
      );
    }),
  );
  expect(outlines).toHaveLength(38);
  const differences = outlines.flatMap((one, index) =>
    outlines.slice(0, index).map((other) => one.filter((edge, at) => edge !== other[at]).length),
  );
  expect(Math.min(...differences)).toBeGreaterThan(25);
});
