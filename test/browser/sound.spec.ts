import { findChromium } from '../../scripts/chromium';
import { SOUNDS_ARE_READY } from '../../scripts/sound-check';
import { expect, open, PHONE, pressAll, settled, test, withFullMotion } from './game';

// As strict as a real browser: no sound until the player has pressed something.
test.use({
  hasSound: true,
  launchOptions: {
    executablePath: findChromium(),
    args: ['--autoplay-policy=document-user-activation-required'],
  },
});

const AUDIBLE = 0.02;

/** Keeps the highest sample to leave Howler in `window.peak`. The analyser remembers most of a second. */
function meter(areSoundsReady) {
  let analyser;
  const samples = new Float32Array(32768);
  window.peak = 0;
  setInterval(() => {
    if (!eval(areSoundsReady)) return;
    if (!analyser) {
      analyser = new AnalyserNode(Howler.ctx, { fftSize: samples.length });
      Howler.masterGain.connect(analyser);
      console.info('metering');
    }
    analyser.getFloatTimeDomainData(samples);
    window.recent = samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
    window.peak = Math.max(window.peak, window.recent);
  }, 50);
}

const peak = (page) => page.evaluate(() => window.peak);

/** The loudest moment from the start of `action` until everything has died away. */
async function loudness(page, action) {
  const silence = async () => {
    await settled(page);
    await page.waitForFunction(SOUNDS_ARE_READY);
    const from = await page.evaluate(() => Howler.ctx.currentTime);
    await page.waitForFunction((time) => Howler.ctx.currentTime > time + 0.4 && window.recent === 0, from, {
      polling: 50,
    });
  };
  await silence();
  await page.evaluate(() => (window.peak = 0));
  await action();
  await silence();
  return peak(page);
}

/** Any script that a test runs in the page counts as a gesture, so this runs none. */
async function openUntouched(page, address) {
  const metering = page.waitForEvent('console', (message) => message.text() === 'metering');
  await page.goto(`./${address}`);
  await metering;
}

test.beforeEach(({ page }) => page.addInitScript(meter, SOUNDS_ARE_READY));

test('Howler is never left to suspend the sound, which iOS may not give back', async ({ page }) => {
  await openUntouched(page, '#/');
  expect(await page.evaluate(() => Howler.autoSuspend)).toBe(false);
});

test('the first key sounds, and sound comes back after the browser has suspended it', async ({ page }) => {
  const warnings = [];
  page.on('console', (message) => /audio/i.test(message.text()) && warnings.push(message.text()));
  await openUntouched(page, '#/');
  await pressAll(page, 'Escape', 'Shift', 'ArrowDown');
  await expect.poll(() => peak(page)).toBeGreaterThan(AUDIBLE);

  await page.waitForFunction(() => window.recent === 0, null, { polling: 50 });
  await page.evaluate(() => Howler.ctx.suspend().then(() => (window.peak = 0)));
  await pressAll(page, 'ArrowUp');
  await expect.poll(() => peak(page)).toBeGreaterThan(AUDIBLE);
  expect(warnings).toEqual([]);
});

// The game sets them through fields that Howler does not publish.
test('each step starts at its own pitch and level', async ({ page }) => {
  await open(page, '#/maze/xor/1');
  await loudness(page, () => pressAll(page, 'Shift'));
  await page.evaluate(() => {
    window.values = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.values.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  for (const key of ['ArrowRight', 'ArrowLeft']) await loudness(page, () => pressAll(page, key));
  const varied = new Set((await page.evaluate(() => window.values)).filter((value) => value !== 1));
  expect(varied.size).toBeGreaterThanOrEqual(4);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first tap sounds', async ({ page }) => {
    await openUntouched(page, '#/maze/xorgramana/1');
    await page.touchscreen.tap(180, 300);
    await expect.poll(() => peak(page)).toBeGreaterThan(AUDIBLE);
  });
});

test('fifty falling letters are no louder than three', async ({ page }) => {
  await withFullMotion(page);
  // Stepping right spells the "word", which opens the gates that hold the fish up.
  async function fall(count) {
    const gates = Array.from({ length: count }, (_, index) => `${index + 1},2`).join(' ');
    const rows = ['f'.repeat(count), '-'.repeat(count), '.'.repeat(count), '', '1.#>'].map(
      (row) => `#${row.padEnd(50, '#')}#`,
    );
    const maze = [`word: * at 2,5 across opens ${gates}`, 'grid:', '#'.repeat(52), ...rows, '#'.repeat(52)];
    await open(page);
    await page.setInputFiles('input[type=file]', {
      name: 'fall.maze',
      mimeType: 'text/plain',
      buffer: Buffer.from(maze.join('\n')),
    });
    await expect.poll(async () => (await settled(page)).screen).toBe('maze');
    await pressAll(page, 'ArrowLeft');
    const level = await loudness(page, () => pressAll(page, 'ArrowRight'));
    expect((await settled(page)).maze.grid[3]).toContain('f'.repeat(count));
    return level;
  }
  const three = await fall(3);
  expect(three).toBeGreaterThan(AUDIBLE);
  // Each play differs a little in level, and in how it lines up with the others.
  expect(await fall(50)).toBeLessThan(three * 1.5);
});

test('muting silences the game, and is remembered', async ({ page }) => {
  const stepAbout = () => pressAll(page, 'ArrowRight', 'ArrowLeft');
  await open(page, '#/maze/xor/1');
  await pressAll(page, 'v');
  expect(await loudness(page, stepAbout)).toBe(0);
  await page.reload();
  await settled(page);
  await stepAbout();
  expect(await loudness(page, stepAbout)).toBe(0);
  await pressAll(page, 'v');
  expect(await loudness(page, stepAbout)).toBeGreaterThan(AUDIBLE);
});
