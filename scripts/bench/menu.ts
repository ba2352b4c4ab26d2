import { readPackFiles } from '../build/read-packs';
import { freshPage, goTo, percentile, settled, withGame } from './browser';

const KEPT = 250;
const OPENINGS = 9;

/** Runs in the page, and marks the time from asking for the menu until it has been laid out. */
function openMenu(): void {
  const link = Object.assign(document.createElement('a'), { href: '#/' });
  document.body.append(link);
  console.timeStamp('asked');
  link.click();
  document.querySelector('.maze-link:focus')!.getBoundingClientRect();
  console.timeStamp('shown');
  link.remove();
}

export function benchMenu(): Promise<string> {
  const mazes = readPackFiles('levels/xorgramana');
  const files = Array.from({ length: KEPT }, (_, index) => ({
    name: `${index}.maze`,
    mimeType: 'text/plain',
    buffer: Buffer.from(mazes[index % mazes.length].text.replace(/^title: .*/m, `title: Kept ${index}`)),
  }));
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    await goTo(page, url, 'menu');
    await page.setInputFiles('input[type=file]', files);
    await page.waitForFunction((count) => document.querySelectorAll('.maze-link').length === count, KEPT, {
      timeout: 120_000,
    });
    // The page's own processor time, which other programs do not add to.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const times: number[] = [];
    let askedAt = 0;
    devtools.on('Performance.metrics', ({ title, metrics }) => {
      const ms = 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
      if (title === 'asked') askedAt = ms;
      else times.push(ms - askedAt);
    });
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.keyboard.press('Enter');
      await settled(page);
      await page.evaluate(openMenu);
    }
    return `${percentile(times, 50).toFixed(0)} ms at the median, ${Math.max(...times).toFixed(0)} ms at worst`;
  });
}
