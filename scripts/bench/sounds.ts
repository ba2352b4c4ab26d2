import { addedDelayMs, SOUND_FILES, SOUND_ONSETS, SOUNDS_ARE_READY } from '../sound-check';
import { freshPage, gzippedSize, markUsableMenu, throttle, withGame } from './browser';

const SOUND_PART = /\/(howler|sound-worker)-/;

/** Runs in the page, and marks the moments at which sounds become ready. */
function markSounds(): void {
  let count = 0;
  setInterval(() => {
    const { _howls = [] } = (window.Howler ?? {}) as { _howls?: Howl[] };
    const ready = _howls.filter((howl) => howl.state() === 'loaded').length;
    if (ready > count) performance.mark('sound');
    count = ready;
  }, 5);
}

export function benchSounds(): Promise<string> {
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    await throttle(page);
    await page.addInitScript(markUsableMenu);
    await page.addInitScript(markSounds);
    const paths: string[] = [];
    page.on(
      'request',
      (request) => SOUND_PART.test(request.url()) && paths.push(new URL(request.url()).pathname),
    );
    await page.goto(url);
    await page.waitForFunction(SOUNDS_ARE_READY, null, { polling: 100 });
    const delay = addedDelayMs(await page.evaluate(SOUND_FILES), await page.evaluate(SOUND_ONSETS));
    const waits = await page.evaluate(() => {
      const [menu] = performance.getEntriesByName('usable');
      return performance
        .getEntriesByName('sound')
        .map(({ startTime }) => Math.round(startTime - menu.startTime));
    });
    return [
      `${gzippedSize(paths)} with Howler, and ${delay.toFixed(2)} ms of added delay`,
      `the first is ready ${waits[0]} ms after the menu, and the last ${waits.at(-1)} ms`,
    ].join('\n');
  });
}
