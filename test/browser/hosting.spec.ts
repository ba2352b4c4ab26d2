import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, pressAll, settled, test } from './game';

test('from a file, or without its script, the page says what to do', async ({ page, pageErrors }) => {
  await page.goto(pathToFileURL(resolve('dist/web/index.html')).href);
  await expect(page.getByText('npm start').first()).toBeVisible();
  await expect(page.getByText('Check your connection')).toBeHidden();

  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('Check your connection')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await settled(page);
  await expect(page.getByText('could not start')).toHaveCount(0);
  pageErrors.length = 0;
});

test('the menu is whole before Phaser arrives, and what is pressed meanwhile is played', async ({ page }) => {
  const held = [];
  await page.route('**/assets/phaser-*.js', (route) => held.push(route));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('[data-door=play]')).toBeFocused();
  await expect(page.locator('.logo canvas')).toHaveCount('xorgramana'.length);
  await expect(page.locator('.stone-backdrop')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  expect(await settled(page)).toMatchObject({ screen: 'prompt', maze: { status: 'playing' } });
});

test('if Phaser cannot be fetched, Play says so and trying again mends it', async ({ page, pageErrors }) => {
  await page.route('**/assets/phaser-*.js', (route) => route.abort());
  await page.goto('./');
  await page.locator('[data-door=play]').click();
  const retry = page.getByRole('button', { name: 'Try again' });
  await expect(retry).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), retry.click()]);
  expect((await settled(page)).screen).toBe('maze');
  pageErrors.length = 0;
});

test('inside another site’s frame it plays, and neither scrolls that page nor moves its history', async ({
  page,
  baseURL,
}) => {
  const body = `<link rel="icon" href="data:,"><body style="height: 300vh">
    <iframe src="${baseURL}#/maze/xorgramana/1" width="800" height="600"></iframe>`;
  const site = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(body),
  ).unref();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const host = `http://localhost:${site.address().port}/`;
  await page.goto(host);
  const game = page.frames()[1];
  await settled(game);
  await page.evaluate(() => (document.activeElement.blur(), window.focus()));

  await game.getByRole('button', { name: 'Mute' }).click();
  await pressAll(page, 'ArrowRight', 'Space', 'Escape');
  expect(await settled(game)).toMatchObject({ screen: 'prompt', maze: { moves: 1 } });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.evaluate(() => history.pushState(null, '', '#comments'));
  await game.getByRole('button', { name: /^Quit/ }).click();
  expect((await settled(game)).screen).toBe('menu');
  expect(page.url()).toBe(`${host}#comments`);
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(host);
  expect((await settled(game)).screen).toBe('menu');
  site.close();
});
