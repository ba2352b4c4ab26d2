import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Making the sounds is a fifth of the cost of opening the page, so their worker starts only where a test listens. */
function skipSoundWorker() {
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      /sound-worker/.test(url) ? { postMessage() {}, terminate() {} } : new Real(url, options),
  });
}

/** Every test also fails on a console error or an uncaught exception. A test that provokes one empties `pageErrors`. */
export const test = base.extend<{ pageErrors: string[]; hasSound: boolean }>({
  hasSound: [false, { option: true }],
  context: async ({ context, hasSound }, use) => {
    if (!hasSound) await context.addInitScript(skipSoundWorker);
    await use(context);
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Turns on the animations that a player sees by default. Call it before the page opens. */
export const withFullMotion = (page: Page) => page.emulateMedia({ reducedMotion: 'no-preference' });

export const inspect = (page: Page) => page.evaluate(() => window.xorgramana.inspect());

/** Waits until nothing is animating or loading, and returns the snapshot. */
export async function settled(page: Page) {
  await page.waitForFunction(() => window.xorgramana?.inspect().busy === false, null, { polling: 20 });
  return inspect(page);
}

export async function open(page: Page, address = '#/') {
  await page.goto(`./${address}`);
  return settled(page);
}

export async function pressAll(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function expectAccessible(page: Page) {
  // The game has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

/** Every control on show is at least 44 px each way, and none sticks out at the sides of the window. A keyboard of ten keys to the row is excused. */
export async function expectTouchable(page: Page) {
  const faults = await page.evaluate(() =>
    [
      ...document.querySelectorAll(
        '.screen:not([inert]) :is(button, a.button, summary):not([data-layout$=erty] *)',
      ),
    ].flatMap((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      const fits = width >= 43.5 && height >= 43.5 && left >= -0.5 && right <= innerWidth + 0.5;
      return width === 0 || fits
        ? []
        : [`${control.ariaLabel ?? control.textContent}: ${width}×${height} at ${left}`];
    }),
  );
  expect(faults).toEqual([]);
}

const PAD_BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'.split(' ');

/** Plugs a standard gamepad into an open page, and returns a function that taps its buttons by name. */
export async function plugInGamepad(page: Page) {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => {
      window.padPolled?.();
      return [window.pad];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
  return (...names: string[]) =>
    page.evaluate(
      async (indexes) => {
        for (const index of indexes) {
          for (const pressed of [true, false]) {
            window.pad.buttons[index].pressed = pressed;
            await new Promise((resolve) => (window.padPolled = resolve));
          }
        }
      },
      names.map((name) => PAD_BUTTONS.indexOf(name)),
    );
}
