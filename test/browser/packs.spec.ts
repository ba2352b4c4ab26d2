import { expect, inspect, open, pressAll, settled, test } from './game';
import { bundled, pressMoves } from './maze';

test.use({ serviceWorkers: 'block' });

test('the menu works before any maze has arrived, and keys pressed meanwhile reach the maze', async ({
  page,
}) => {
  let letThrough;
  const gate = new Promise((resolve) => (letThrough = resolve));
  await page.route(/assets\/(xor|xorgramana|maze-screen|help-screen)-.*\.js/, (route) =>
    gate.then(() => route.continue()),
  );
  const { solution } = bundled('xor', 2);
  await open(page);
  await pressAll(page, 'x', 'ArrowDown');
  await expect(page.locator('.maze-link:focus')).toContainText(`Par ${solution.length}`);
  await page.keyboard.press('Enter');
  await pressMoves(page, solution.slice(0, 3));
  expect(await inspect(page)).toMatchObject({ screen: 'menu', busy: true });
  letThrough();
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { moves: 3 } });

  await page.goBack();
  await expect(page.locator('.maze-link:focus')).toContainText(/^2\. .*Under way at move 3/);
});
