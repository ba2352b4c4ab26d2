import {
  expect,
  expectAccessible,
  expectTouchable,
  open,
  PHONE,
  pressAll,
  settled,
  test,
  withFullMotion,
} from './game';
import { bundled, buttonNamed, cellPoint, expectScreen, pressMoves, shieldAt } from './maze';

const FIRST_CHAPTER = [1, 2, 3, 4, 5, 6];
const STEPS = { l: [-1, 0], r: [1, 0], u: [0, -1], d: [0, 1] };
const win = (page) => page.getByRole('dialog', { name: 'You escaped!' });
const lesson = (page) => page.getByRole('complementary', { name: 'New in this room' });
const card = (page, number) => page.locator(`.room-card[data-id="rooms/${number}"]`);
const spellings = (number) => bundled('rooms', number).words.map(({ spelling }) => spelling);

async function expectLessonClearOfRoom(page) {
  const { maze } = await settled(page);
  const first = await cellPoint(page, -0.5, -0.5);
  const last = await cellPoint(page, maze.grid[0].length - 0.5, maze.grid.length - 0.5);
  const { x, y, width, height } = await lesson(page).boundingBox();
  expect(x + width <= first.x || y + height <= first.y || x >= last.x - 1).toBe(true);
}

test('a new player goes through the first chapter by keys', async ({ page }) => {
  test.slow();
  await open(page);
  await expect(buttonNamed(page, /^Play/)).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Move with the arrow keys')).toBeVisible();
  await expect(buttonNamed(page, /Switch shields|^Map/)).toHaveCount(0);
  await expectLessonClearOfRoom(page);

  for (const number of FIRST_CHAPTER) {
    const { solution } = bundled('rooms', number);
    await expect(page).toHaveURL(new RegExp(`#/maze/rooms/${number}$`));
    await expect(page.locator('.moves-left')).toHaveText(`0 moves · par ${solution.length}`);
    await expect(lesson(page)).toHaveCount(number === 1 ? 1 : 0);
    await pressMoves(page, solution);
    await expect(win(page)).toContainText('you met par');
    await expect(win(page).getByRole('img')).toHaveAccessibleName(spellings(number).join(', '));
    await expect(win(page).getByRole('button')).toHaveText([
      number < 6 ? /^Next room/ : /^Next chapter/,
      'More',
    ]);
    await expect(win(page).getByRole('link')).toHaveText(number < 6 ? [] : [/Xor 1/]);
    await settled(page);
    await page.keyboard.press('Enter');
  }

  await expect(lesson(page)).toContainText('Sliding');
  await pressAll(page, 'Escape');
  await buttonNamed(page, 'Skip this room').click();
  await expect(page).toHaveURL(/rooms\/8$/);
  await pressAll(page, 'Escape');
  await buttonNamed(page, 'All rooms').click();
  await expect(card(page, 8)).toBeFocused();
  await expect(page.getByRole('img', { name: 'Medal' })).toHaveCount(6);
  await expect(page.locator('.room-words:not(.unsolved)')).toHaveText(
    FIRST_CHAPTER.map((number) => spellings(number).join(' · ')),
  );
  await expect(card(page, 7)).toHaveText(`7. ${bundled('rooms', 7).title}`);
  await page.keyboard.press('Escape');
  await expect(buttonNamed(page, /^Continue Room 7/)).toBeFocused();
  await expect(buttonNamed(page, /^Rooms 6\//)).toBeVisible();
});

test('Continue returns to the game under way, and the last room leads to the ending', async ({ page }) => {
  await withFullMotion(page);
  await open(page, '#/maze/xor/1');
  await pressMoves(page, bundled('xor', 1).solution.slice(0, 2));
  await pressAll(page, 'Escape', 'Escape');
  await expect(buttonNamed(page, /^Continue Xor 1 .* at move 2/)).toBeVisible();

  await page.evaluate(() => {
    const data = [{ fingerprint: 'earlier', maze: '', moves: 'r', helped: false }];
    for (let number = 2; number < 100; number++)
      localStorage.setItem(`xorgramana/wins/rooms/${number}`, JSON.stringify({ version: 1, data }));
  });
  await page.goto('about:blank');
  await open(page, '#/rooms');
  await expect(card(page, 1)).toBeFocused();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'maze');
  await pressMoves(page, bundled('rooms', 1).solution);
  await expect(win(page)).toBeVisible();
  await expectAccessible(page);
  await buttonNamed(page, 'See the ending').click();
  await expect(page.getByRole('heading', { name: 'You have solved every room' })).toBeVisible();
});

test('the last room shows no loop unasked, and leads back to the rooms that were skipped', async ({
  page,
}) => {
  await open(page, '#/maze/rooms/72');
  await expect(lesson(page)).toHaveCount(0);
  await pressMoves(page, bundled('rooms', 72).solution);
  await expect(win(page).getByRole('button')).toHaveText(['All rooms', 'More']);
});

test('The Last Word shows no loop either, and leads on to the Afterword', async ({ page }) => {
  await open(page, '#/maze/rooms/66');
  await expect(lesson(page)).toHaveCount(0);
  await pressMoves(page, bundled('rooms', 66).solution);
  await buttonNamed(page, 'Next chapter').click();
  await expect(page).toHaveURL(/rooms\/67$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a new player goes through the first chapter by touch', async ({ page }) => {
    test.slow();
    await open(page);
    await expectTouchable(page);
    await buttonNamed(page, /^Play/).tap();
    await expect(page.getByText('Swipe to take a step')).toBeVisible();
    await expectLessonClearOfRoom(page);
    for (const number of FIRST_CHAPTER) {
      const shield = shieldAt(await settled(page));
      const [origin, next] = [await cellPoint(page, 0, 0), await cellPoint(page, 1, 1)];
      const size = next.x - origin.x;
      for (const move of bundled('rooms', number).solution) {
        shield.x += STEPS[move][0];
        shield.y += STEPS[move][1];
        await page.touchscreen.tap(origin.x + shield.x * size, origin.y + shield.y * size);
      }
      await expect(win(page)).toContainText('you met par');
      await expectTouchable(page);
      if (number < 6) await buttonNamed(page, 'Next room').tap();
    }
    await expect(win(page)).toContainText('You have finished First Words');
    await buttonNamed(page, 'More').tap();
    await buttonNamed(page, 'All rooms').tap();
    await expect(page.getByRole('img', { name: 'Medal' })).toHaveCount(6);
    await expectTouchable(page);
    await expectAccessible(page);
  });
});
