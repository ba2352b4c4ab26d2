import { readPackFiles } from '../build/read-packs';
import { freshPage, goTo, percentile, settled, withGame } from './browser';

const KEPT = 250;
const OPENINGS = 9;

/** Runs in the page: the time from asking for the menu until it has been laid out. */
function timeOpening(): number {
  const link = Object.assign(document.createElement('a'), { href: '#/' });
  document.body.append(link);
  const start = performance.now();
  link.click();
  document.querySelector('.maze-link:focus')!.getBoundingClientRect();
  const ms = performance.now() - start;
  link.remove();
  return ms;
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
    const times: number[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) {
      await page.keyboard.press('Enter');
      await settled(page);
      times.push(await page.evaluate(timeOpening));
    }
    return `${percentile(times, 50).toFixed(0)} ms at the median, ${Math.min(...times).toFixed(0)} ms at best`;
  });
}
