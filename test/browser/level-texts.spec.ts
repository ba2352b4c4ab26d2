import { expect, open, pressAll, test } from './game';
import { bundled, pressMoves } from './maze';

test.use({ locale: 'fr' });

test('a room has its clue in the player’s language, and its word in English', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(/languages\/(\w+\/(rooms|xor\w*))-/.exec(request.url())?.[1]));
  await open(page, '#/maze/rooms/2');
  await expect(page.locator('h1')).toContainText('Bons baisers de la plage');
  await expect(page.locator('.clue')).toContainText(/Là où sont les vagues\..+en\u00a0anglais/);
  await pressAll(page, 'h');
  await expect(page.locator('.hint-card [lang=en]')).toHaveText('sea');
  expect(fetched.filter(Boolean)).toEqual(['fr/rooms']);

  await pressAll(page, 'o');
  await page.getByRole('button', { name: 'Italiano' }).click();
  await expect(page.getByRole('button', { name: 'Italiano', pressed: true })).toBeFocused();
  await page.goBack();
  await expect(page.locator('.clue')).toContainText('Dove stanno le onde.');
  await pressMoves(page, bundled('rooms', 2).solution);
  await expect(page.getByRole('img', { name: 'sea' })).toHaveAttribute('lang', 'en');

  await pressAll(page, 'o');
  await page.getByRole('button', { name: 'Français' }).click();
  await expect(page.getByRole('button', { name: 'Français', pressed: true })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('heading', { name: /Vous voilà dehors/ })).toBeVisible();
});
