import { SOUND_FILES, soundOf, SOUNDS_ARE_READY } from '../../scripts/sound-check';
import {
  expect,
  expectAccessible,
  expectTouchable,
  open,
  PHONE,
  settled,
  test,
  withFullMotion,
} from './game';
import { guess, key, motus, startRound, surrender, useWords } from './motus';

test.use({ hasSound: true });

test('every event has its own sound, heard at Howler’s output', async ({ page }) => {
  await withFullMotion(page);
  await page.clock.install();
  await startRound(page);
  await page.waitForFunction(SOUNDS_ARE_READY);
  const soundNames = (await page.evaluate(SOUND_FILES)).map((file) => soundOf(file).name);
  await page.evaluate((soundNames) => {
    // Long enough to hold three quarters of a second, so that a slow machine misses nothing.
    window.analyser = new AnalyserNode(Howler.ctx, { fftSize: 32768 });
    Howler.masterGain.connect(analyser);
    window.played = [];
    for (const [index, howl] of Howler._howls.entries()) {
      const play = howl.play.bind(howl);
      howl.play = (...options) => {
        played.push(soundNames[index]);
        return play(...options);
      };
    }
  }, soundNames);
  const peak = () =>
    page.evaluate(() => {
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      return samples.reduce((most, sample) => Math.max(most, sample), 0);
    });
  const hear = async (act, ...names) => {
    await page.evaluate(() => {
      Howler.stop();
      Howler.masterGain.disconnect(analyser);
      Howler.masterGain.connect((analyser = new AnalyserNode(Howler.ctx, { fftSize: 32768 })));
      played.length = 0;
    });
    await act();
    const often = { intervals: [30] };
    await expect.poll(peak, often).toBeGreaterThan(0.02);
    await expect.poll(() => page.evaluate(() => played), often).toEqual(names);
  };
  const press = (name) => () => page.keyboard.press(name);

  await hear(press('p'), 'letterKnown');
  await hear(press('l'), 'letterSet');
  await hear(press('Backspace'), 'letterLifted');
  await hear(press('Enter'), 'refusal');
  await page.keyboard.type('arent');
  await hear(
    press('Enter'),
    ...['Green', 'Blue', 'Red', 'Blue', 'Blue', 'Green'].map((colour) => `clue${colour}`),
  );
  await settled(page);
  await page.keyboard.type('planet');
  await hear(press('Enter'), ...Array(6).fill('clueGreen'), 'win');
  await settled(page);
  await page.keyboard.press('Enter');
  await hear(press('Enter'), 'roundStart');
  await hear(() => surrender(page), 'menu', 'loss');

  await page.keyboard.press('Enter');
  await page.getByRole('switch', { name: 'Time limit' }).click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('Enter');
  await hear(() => page.clock.fastForward(10_000), 'clockMark');
  await hear(() => page.clock.fastForward(50_000), 'forfeit');
});

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport, hasSound: false });
    const isUpright = viewport.height > viewport.width;

    test(`a ${viewport.width}×${viewport.height} phone plays by touch, and axe finds nothing serious`, async ({
      page,
    }) => {
      const tap = (name) => page.getByRole('button', { name }).tap();
      const check = async (withAxe = isUpright) => {
        await settled(page);
        await page.evaluate(() =>
          Promise.all(document.getAnimations().map((animation) => animation.finished)),
        );
        await expectTouchable(page);
        if (withAxe) await expectAccessible(page);
      };
      await useWords(page);
      await open(page, '#/motus');
      await check();
      await tap('Français');
      await check();
      await tap('Commencer');
      await guess(page, 'parent');
      await check();
      for (const part of ['.motus-board', '.motus-keys', '.motus-clock'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await tap('Comment jouer');
      await check();
      await tap('Fermer');
      await tap('Pause');
      await check();
      if (!isUpright) await page.getByRole('switch', { name: 'Contraste élevé' }).tap();
      await page.goBack();
      await check(!isUpright);
      for (const name of [...'plane', 'submit']) await key(page, name).tap();
      await check(true);
      expect((await motus(page)).status).toBe('won');
      await expect(page.locator('.motus-actions')).toBeInViewport({ ratio: 1 });
    });
  });
}
