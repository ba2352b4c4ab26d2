import {
  expect,
  expectAccessible,
  expectTouchable,
  inspect,
  open,
  PHONE,
  plugInGamepad,
  pressAll,
  settled,
  test,
} from './game';
import { buttonNamed, cellPoint, mazeText, movesUsed, openMaze, pressMoves } from './maze';

const ROOM = mazeText(
  '######### #1......# #..a....# #.....e.# #.......# #######-# #######># #########',
  'word: ae at 5,3 across opens 7,5\nclue: Two vowels\nsolution: drrrurdrrdddd',
);
const DOOMING = 'rrrdll';

const card = (page) => page.locator('.hint-card.card');

test('a player strays from the solution and follows hints to the exit, and the win says so', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '#/maze/xorgramana/2');
  await pressMoves(page, 'dudrl');
  expect(await movesUsed(page)).toBeGreaterThan(1);
  for (let legs = 0; (await settled(page)).maze.status === 'playing'; legs++) {
    expect(legs).toBeLessThan(40);
    const before = await movesUsed(page);
    do {
      await page.keyboard.press('h');
      await settled(page);
    } while (!(await card(page).textContent()).includes('Next: '));
    expect(await movesUsed(page)).toBe(before);
    await page.keyboard.press('h');
  }
  await expect(page.getByRole('dialog', { name: 'You escaped!' })).toContainText('with help');
  await page.keyboard.press('n');
  await expect(page.locator('.maze-link').nth(1)).toContainText('with help');
});

test('a doomed maze is said to be lost, one key rewinds it, and the notice can be switched off', async ({
  page,
}) => {
  await openMaze(page, ROOM);
  await pressMoves(page, `${DOOMING}urr`);
  await expect(card(page)).toContainText('can no longer be won from here. It could be won 4 moves ago');
  await page.keyboard.press('b');
  expect(await movesUsed(page)).toBe(5);
  await expect(card(page)).toHaveCount(0);

  await page.keyboard.press('o');
  await page.getByRole('group', { name: 'proved lost' }).getByRole('button', { name: 'Off' }).click();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.questions = [];
    Worker.prototype.postMessage = function (request) {
      window.questions.push(request.question);
      post.call(this, request);
    };
  });
  await page.clock.install();
  await pressAll(page, 'Escape', 'ArrowLeft');
  // Past the moment at which the check would be asked for.
  await page.clock.runFor(2000);
  await page.keyboard.press('h');
  await expect(card(page)).toContainText('It could be won 1 move ago');
  expect(await page.evaluate(() => window.questions)).toEqual(['hint']);
});

test('by gamepad: the clue, moves that stay drawn while they are followed, and "show me" taken back', async ({
  page,
}) => {
  await openMaze(page, ROOM);
  const tap = await plugInGamepad(page);
  await tap('X');
  await expect(card(page)).toContainText('“Two vowels” Look at the ringed letter a');
  await tap('X', 'Down');
  await expect(card(page)).toContainText('Next: right ×3, up, right, and 1 more.');
  await tap('X');
  expect((await settled(page)).maze).toMatchObject({ words: 1, moves: 7 });
  await tap('B');
  expect((await inspect(page)).maze).toMatchObject({ words: 0, moves: 1 });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a maze with no stored solution gets hints from the solver', async ({ page }) => {
    await openMaze(page, ROOM.replace(/solution.*/, ''));
    await buttonNamed(page, 'Hint').tap();
    await buttonNamed(page, 'Next moves').tap();
    await expectTouchable(page);
    await expectAccessible(page);
    await buttonNamed(page, 'Show me').tap();
    expect((await settled(page)).maze.words).toBe(1);
  });

  test('a hint takes away an earlier message, which could cover its ring', async ({ page }) => {
    await openMaze(page, ROOM);
    const wall = await cellPoint(page, 0, 3);
    await page.touchscreen.tap(wall.x, wall.y);
    await expect(page.locator('.toast')).toContainText('A walk crosses only bare floor');
    await buttonNamed(page, 'Hint').tap();
    // Counted at once, since the message also goes by itself in time.
    expect(await page.locator('.toast').count()).toBe(0);
  });
});

test('in a room, hints give the word, the idea, a key position and only then the moves', async ({ page }) => {
  await openMaze(page, ROOM.replace('clue: Two vowels', 'room: 1,1 to 7,4 Go round the a.'));
  for (const words of ['The word is “ae”', 'Go round the a.']) {
    await page.keyboard.press('h');
    await expect(card(page)).toContainText(words);
  }
  // The idea stays while it is tried, and the next hint does not repeat it.
  await pressMoves(page, 'd');
  await expect(card(page)).toContainText('Go round the a.');
  await page.keyboard.press('h');
  await expect(card(page)).toContainText('ghost');
  await pressAll(page, 'h', 'h');
  expect((await settled(page)).maze).toMatchObject({ words: 0, moves: 4 });

  await pressAll(page, 't');
  expect(await movesUsed(page)).toBe(2);
  await pressAll(page, 'z');
  expect(await movesUsed(page)).toBe(4);

  const { x, y } = await cellPoint(page, 6, 3);
  await page.mouse.move(x, y);
  await expect(page.getByRole('tooltip')).toContainText('Letter e');
});
