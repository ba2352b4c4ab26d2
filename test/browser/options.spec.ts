import { expect, inspect, open, pressAll, settled, test, withFullMotion } from './game';
import { buttonNamed, CORRIDOR, expectScreen, hall, movesUsed, openMaze } from './maze';

const choose = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('button', { name, exact: true }).click();

test('options apply at once and are stored', async ({ page }) => {
  await withFullMotion(page);
  await openMaze(page, hall(30, { '1,1': '1', '2,1': 'c', '28,28': '>' }, 'rules: xor'));
  await pressAll(page, 'Escape', 'o');
  await choose(page, 'Edge threshold', '1');
  await choose(page, 'View size', '8×8');
  expect(await settled(page)).toMatchObject({ threshold: 1, view: { width: 8, height: 8 } });

  const canvas = async () => {
    await settled(page);
    return page.locator('#canvas canvas').evaluate((element) => element.toDataURL());
  };
  for (const [group, name] of [
    ['Xor shows', 'Letters'],
    ['Behaviour arrows', 'Off'],
    ['High contrast', 'On'],
  ]) {
    const before = await canvas();
    await choose(page, group, name);
    expect((await canvas()) === before, group).toBe(false);
  }
  await choose(page, 'Animation speed', 'Fast');
  await choose(page, 'Reduced motion', 'On');
  await page.getByRole('slider', { name: 'Volume' }).press('ArrowLeft');

  await page.reload();
  expect(await settled(page)).toMatchObject({ threshold: 1, view: { width: 8, height: 8 } });
  await open(page);
  await page.keyboard.press('o');
  await expect(page.locator('.options [aria-pressed=true]')).toHaveText([
    'English',
    '1',
    '8×8',
    'Fast',
    'Off',
    'Letters',
    'On',
    'On',
    'On',
    'On',
    'Off',
    'Off',
    'Off',
  ]);
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('75');
  await expect(page.locator('html')).toHaveClass('high-contrast reduced-motion');
});

test('keys can be rebound, and a conflict is shown first', async ({ page }) => {
  await openMaze(page, CORRIDOR);
  await page.keyboard.press('o');
  await buttonNamed(page, 'Change keys').click();
  await buttonNamed(page, /^Right/).click();
  await page.keyboard.press('m');
  await expect(page.getByRole('dialog', { name: 'M is in use' })).toContainText('“Map”');
  await buttonNamed(page, 'Use it for').click();
  await expect(buttonNamed(page, /^Map/)).toContainText('No key');
  await page.reload();
  await expectScreen(page, 'maze');
  await pressAll(page, 'm', 'ArrowRight');
  expect(await movesUsed(page)).toBe(1);

  await page.keyboard.press('o');
  await buttonNamed(page, 'Change keys').click();
  await buttonNamed(page, 'Reset all keys').click();
  await pressAll(page, 'Escape', 'Escape', 'ArrowRight');
  expect(await inspect(page)).toMatchObject({ screen: 'maze', maze: { moves: 2 } });
});

test('a key that the prompt uses is noticed when it is rebound, and then does what the prompt shows', async ({
  page,
}) => {
  await openMaze(page, CORRIDOR);
  await pressAll(page, 'ArrowRight', 'o');
  await buttonNamed(page, 'Change keys').click();
  await buttonNamed(page, /^Undo/).click();
  await pressAll(page, 'n');
  await expect(page.getByRole('dialog', { name: 'N is in use' })).toContainText('the key for “Quit”');
  await buttonNamed(page, /^Use it/).click();
  await pressAll(page, 'Escape', 'Escape', 'Escape');
  await expect(buttonNamed(page, /^Quit/).locator('.for-keyboard')).toHaveText('Esc');
  await pressAll(page, 'n');
  expect(await settled(page)).toMatchObject({ screen: 'maze', maze: { moves: 0 } });
});
