import { readLink } from '../../src/formats/link';
import { expect, inspect, open, pressAll, settled, test } from './game';
import { bundled, expectScreen, mazeText, movesUsed, openMaze, pressMoves } from './maze';

test.use({ locale: 'fr-CA' });

test('the browser’s language is the default, and Options changes it in the middle of a game', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(/languages\/(\w+)\//.exec(request.url())?.[1]));
  const languages = () => [...new Set(fetched.filter(Boolean))];
  await open(page, '#/maze/xor/1');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await pressMoves(page, bundled('xor', 1).solution.slice(0, 4));
  const { maze } = await settled(page);
  expect(languages()).toEqual(['fr']);

  await pressAll(page, 'o');
  await page.getByRole('button', { name: 'Italiano' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');
  await expect(page.getByRole('button', { name: 'Italiano', pressed: true })).toBeFocused();
  await page.goBack();
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze });

  fetched.length = 0;
  await page.reload();
  expect((await settled(page)).maze).toEqual(maze);
  expect(languages()).toEqual(['it']);
});

test('a draft with no title is sent in no language, and named in the reader’s', async ({ page }) => {
  await open(page, '#/editor');
  await page.keyboard.type('1 >');
  await page.getByRole('button', { name: 'Partager' }).click();
  await expect(page.getByRole('heading', { name: /Partager.+Sans titre/ })).toBeVisible();
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  expect(readLink(link.split('#/link/')[1]).maze.title).toBe('Untitled');

  await page.goto('about:blank');
  await openMaze(page, mazeText('##### #1.># #####', 'title: Senza titolo'));
  await expect(page.getByRole('heading', { name: 'Sans titre' })).toBeVisible();
  await open(page);
  await page.reload();
  await expect(page.getByRole('link', { name: /^Sans titre/ })).toBeVisible();
});

test('a play-test changes language and keeps its game, and then the editor follows', async ({ page }) => {
  await open(page, '#/editor');
  await page.keyboard.type('1   >');
  await pressAll(page, 'F2', 'ArrowRight', 'ArrowRight');
  await expect(page.getByRole('heading', { name: 'Sans titre' }).last()).toBeVisible();
  const { maze } = await settled(page);

  await pressAll(page, 'o');
  await page.getByRole('button', { name: 'Italiano' }).click();
  await expect(page.getByRole('button', { name: 'Italiano', pressed: true })).toBeFocused();
  await page.goBack();
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze });
  await expect(page.getByRole('heading', { name: 'Senza titolo' })).toBeVisible();
  await pressAll(page, 'z');
  expect(await movesUsed(page)).toBe(1);

  // A win is told once, and its panel stays away once it has been closed.
  await pressMoves(page, 'rrr');
  await expect(page.locator('.toast', { hasText: 'La tua vittoria' })).toBeVisible();
  await expectScreen(page, 'prompt');
  await page.goBack();
  await expectScreen(page, 'maze');
  await pressAll(page, 'o');
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('button', { name: 'English', pressed: true })).toBeFocused();
  expect(await page.locator('.toast', { hasText: 'Your win' }).count()).toBe(0);
  await page.goBack();
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { status: 'won' } });

  await pressAll(page, 'F2');
  await expectScreen(page, 'editor');
  await expect(page.getByText('Sans titre')).toHaveCount(0);
  await expect(page.getByText('Untitled').first()).toBeVisible();
});

test('a language that cannot be fetched says so, and can be tried again', async ({ page, pageErrors }) => {
  await open(page);
  await pressAll(page, 'o');
  await page.route('**/languages/it/*', (route) => route.abort());
  await page.getByRole('button', { name: 'Italiano' }).click();
  await expect(page.getByText(/Impossible de télécharger.+Italiano/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Français', pressed: true })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Italiano' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'it');

  await page.route('**/languages/it/*', (route) => route.abort());
  await page.reload();
  await expect(page.getByText(/Italiano.+connection/)).toBeVisible();
  expect((await inspect(page)).screen).toBe('menu');
  pageErrors.length = 0;
});

test('the room of the day follows the language, unless its game is under way', async ({ page }) => {
  const change = async (name, lang) => {
    await pressAll(page, 'o');
    await page.getByRole('button', { name }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
    expect((await settled(page)).screen).toBe('options');
    await pressAll(page, 'Escape');
    return (await settled(page)).maze;
  };
  const french = (await open(page, '#/daily')).maze;
  await expect(page).toHaveTitle(/Salle du jour/);
  expect(await change('Italiano', 'it')).not.toEqual(french);
  for (const move of 'lrud') if ((await movesUsed(page)) === 0) await pressMoves(page, move);
  const { maze } = await settled(page);
  expect(await change('English', 'en-GB')).toEqual(maze);
});
