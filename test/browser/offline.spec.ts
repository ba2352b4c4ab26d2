import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test as base, expect, inspect, pressAll, settled } from './game';

const SUB_PATH = '/games/puzzles/';

/** A plain static host, with its own copy of the build under a sub-path. */
const test = base.extend({
  host: async ({ context }, use, testInfo) => {
    const root = testInfo.outputPath('site');
    cpSync('dist/web', root + SUB_PATH, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
    const files = sirv(root, { dev: true });
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      files(request, response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    const strays = [];
    context.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(url)) strays.push(request.url());
    });
    const change = (name, from, to) => {
      const path = root + SUB_PATH + name;
      writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
    };
    const stop = () => server.close().closeAllConnections();
    const publish = () => {
      change('index.html', '<html', '<html data-new');
      change('sw.js', /(?<=index\.html.,revision:.)\w+/, 'new');
    };
    const addToLanguage = (language) => {
      const path = `assets/languages/${language}/new.json`;
      writeFileSync(root + SUB_PATH + path, '{}');
      change('languages.json', '[', `["${path}",`);
      return path;
    };
    /** The new build has no parts of these names. */
    const withdraw = (pattern) => {
      const names = readdirSync(`${root}${SUB_PATH}assets`).filter((name) => pattern.test(name));
      expect(names).not.toEqual([]);
      for (const name of names) {
        renameSync(`${root}${SUB_PATH}assets/${name}`, `${root}${SUB_PATH}assets/new-${name}`);
        change('sw.js', name, `new-${name}`);
      }
    };
    await use({ url, asked, stop, publish, addToLanguage, withdraw });
    stop();
    expect(strays).toEqual([]);
  },
});

test.use({ serviceWorkers: 'allow' });

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
const newBuild = (page) => page.locator('html[data-new]');

async function visit(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
  return settled(page);
}

test('after one visit under a sub-path, it is installable and plays with the host gone', async ({
  page,
  host,
  pageErrors,
}) => {
  await visit(page, host.url);
  await kept(page);
  expect(host.asked).not.toContain(`${SUB_PATH}words/en-7.json`);
  await page.evaluate(() => fetch('words/en-7.json'));
  await expect
    .poll(() => page.evaluate(async () => Boolean(await caches.match('words/en-7.json'))))
    .toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  expect((await visit(page, `${host.url}?from=home`)).screen).toBe('menu');
  expect((await visit(page, `${host.url}#/maze/xor/1`)).maze.status).toBe('playing');
  expect((await visit(page, `${host.url}#/editor`)).screen).toBe('editor');
  expect((await visit(page, `${host.url}#/daily`)).maze.status).toBe('playing');
  await page.evaluate(() => fetch('words/en-3.json').catch(() => {}));
  // The page asks for it once more, but not until it starts to keep things for offline play.
  await expect.poll(() => pageErrors.length).toBe(2);
  // Workers and whatever else loads on demand.
  const parts = readdirSync('dist/web/assets', { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.includes('.') && !/\.(gz|br)$|^languages\/(?!en)/.test(name));
  expect(host.asked.filter((path) => /languages\/(?!en)/.test(path))).toEqual([]);
  const isMissing = (names) =>
    Promise.all(names.map(async (name) => !(await caches.match(`assets/${name}`)) && name));
  expect((await page.evaluate(isMissing, parts)).filter(Boolean)).toEqual([]);
  for (const language of ['en', 'fr', 'it']) {
    await page.goto(`${host.url}#/motus/${language}`);
    await settled(page);
    await pressAll(page, 'Enter');
    expect((await settled(page)).motus.status).toBe('playing');
  }
  expect(await page.evaluate(async () => (await fetch('words/en-7.json')).ok)).toBe(true);
  // The list that cannot be had was not asked for a third time.
  expect(pageErrors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('Failed to load')));
});

test('an update in one tab leaves another with all its parts', async ({ page, context, host }) => {
  await visit(page, `${host.url}#/maze/xorgramana/1`);
  await kept(page);
  await pressAll(page, 'ArrowRight');
  host.publish();
  host.withdraw(/^(worker|editor-screen)-.*\.js$/);

  const other = await context.newPage();
  await other.goto(host.url);
  await expect(newBuild(other)).toHaveCount(1, { timeout: 30_000 });

  await page.bringToFront();
  await pressAll(page, 'h');
  await expect(page.locator('.hint-card').getByRole('button').filter({ hasText: /\w\w/ })).toBeVisible();
  await page.evaluate(() => (location.hash = '#/editor'));
  await expect.poll(async () => (await inspect(page)).screen).toBe('editor');
  await expect(newBuild(page)).toHaveCount(0);
});

test('a new build waits while a maze is played, and loads at the menu', async ({ page, host }) => {
  await visit(page, `${host.url}#/maze/xorgramana/1`);
  await kept(page);
  await pressAll(page, 'ArrowRight', 'ArrowDown');
  const { maze } = await settled(page);

  host.publish();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await expect(page.getByText('A new version is ready')).toBeHidden();
  await expect(newBuild(page)).toHaveCount(0);
  expect((await inspect(page)).maze).toEqual(maze);

  await page.evaluate(() => (location.hash = '#/'));
  await expect(newBuild(page)).toHaveCount(1);
  expect((await settled(page)).screen).toBe('menu');
});

test('a returning player reaches the new build without doing anything, with their own language kept', async ({
  page,
  host,
}) => {
  const isKept = (path) => page.evaluate(async (path) => Boolean(await caches.match(path)), path);
  await visit(page, host.url);
  await kept(page);
  host.publish();
  const added = ['en', 'fr'].map(host.addToLanguage);
  await page.reload();
  await expect(newBuild(page)).toHaveCount(1, { timeout: 30_000 });
  expect(await Promise.all(added.map(isKept))).toEqual([true, false]);
});
