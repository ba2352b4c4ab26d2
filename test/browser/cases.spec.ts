import { expect, open, test } from './game';
import { chooseFiles, expectScreen } from './maze';

test('awkward files open in the page, and what is wrong with them is said in words', async ({ page }) => {
  const choose = async (path: string) => {
    await open(page);
    await chooseFiles(page, `test/data/${path}`);
  };
  await choose('cases/stale-solution.maze');
  await expect(page.locator('#toasts')).toContainText('The solution does not win, so the maze has no par.');
  await choose('cases/key-indented.maze');
  await expect(page.locator('#toasts')).toContainText('This line looks like the key "moves"');
  await choose('cases/cp1252.maze');
  await expectScreen(page, 'maze');
  await expect(page.getByText('L’été – œuf €').first()).toBeAttached();
  await choose('cases/two-in-one.maze');
  for (const name of ['two-in-one', 'First', 'Second'])
    await expect(page.getByText(name).first()).toBeVisible();
});
