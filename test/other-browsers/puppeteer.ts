import { launch, type LaunchOptions } from 'puppeteer-core';
import { findChromium } from '../../scripts/chromium';
import { findProgram, VIEWPORT, type Driver } from './driver';

async function drive(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, defaultViewport: VIEWPORT, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  return {
    goto: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    doubleClick: (x, y) => page.mouse.click(x, y, { count: 2 }),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

export const startFirefox = () =>
  drive({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX_PATH', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });

/** Without its sandbox, as Playwright starts it, so that it also runs in a container. */
export const startChromium = () =>
  drive({ executablePath: findChromium(), args: ['--no-sandbox', '--accept-lang=en-GB'] });
