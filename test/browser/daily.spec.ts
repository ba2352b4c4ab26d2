import { readFileSync } from 'node:fs';
import { roomIndexOn } from '../../src/rooms/daily/calendar';
import { readEntry } from '../../src/rooms/daily/entries';
import { arriveAt, editorOf, named } from './editor';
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
import { movesUsed, pressMoves } from './maze';
import { setHidden, startRound } from './motus';
import { readLink } from '../../src/formats/link';

function roomOf(language, date) {
  const { editions, rooms } = JSON.parse(readFileSync(`levels/daily/${language}.json`, 'utf8'));
  return readEntry(rooms[roomIndexOn(editions, date)]).maze;
}

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const focusedDate = (page) => page.evaluate(() => document.activeElement.dataset.date);

async function win(page, moves) {
  await pressMoves(page, moves);
  await arriveAt(page, 'prompt');
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.describe('in Auckland, in French', () => {
  test.use({ timezoneId: 'Pacific/Auckland', locale: 'fr-FR' });

  test('a streak is kept across midnight, and shows in the result and the archive', async ({ page }) => {
    const [first, second] = ['2027-01-31', '2027-02-01'].map((date) => roomOf('fr', date));
    await page.clock.setFixedTime('2027-01-31T23:59:00+13:00');
    await open(page, '#/daily');
    await expect(page.locator('.clue')).toContainText('mot français');
    await pressMoves(page, first.solution.slice(0, 2));

    await page.clock.setFixedTime('2027-02-01T00:01:00+13:00');
    await page.reload();
    await named(page, 'La finir').click();
    await expect.poll(() => movesUsed(page)).toBe(2);
    await win(page, first.solution.slice(2));
    await expect(page.locator('.daily-win')).toContainText(/Série\s: 1 jour/);

    await named(page, 'Salle du jour').click();
    await arriveAt(page, 'maze');
    await page.keyboard.press('h');
    await expect(page.locator('.cards')).toContainText(second.words[0].spelling, { ignoreCase: true });
    // A restart does not hide the hint.
    await pressMoves(page, second.solution[0]);
    await page.locator('[data-action=restart]').click();
    await page.locator('.board').focus();
    await win(page, second.solution);
    await named(page, 'Copier le résultat').click();
    const par = second.solution.length;
    await expect
      .poll(() => copied(page))
      .toContain(`${par} coups, objectif ${par}, avec aide 💡\n🔥 2 jours de suite`);

    await named(page, 'Archives').click();
    await arriveAt(page, 'archive');
    await expect(page.locator('.month a')).toHaveCount(1);
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator(':focus')).toHaveAccessibleName(
      /^dimanche 31 janvier\s: résolue, avec médaille, le jour même$/i,
    );
    await expectAccessible(page);
    const pad = await plugInGamepad(page);
    await pad('Up', 'Left');
    expect(await focusedDate(page)).toBe('2027-01-23');
    await pad('A');
    expect((await arriveAt(page, 'maze')).maze.words).toBe(0);
    await expect(page.locator('.offer-card')).toContainText('ne compte pas');
    await page.goBack();
    await arriveAt(page, 'archive');
    expect(await focusedDate(page)).toBe('2027-01-23');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the language is remembered, a tab left overnight moves on, and a bad date is explained', async ({
    page,
  }) => {
    await page.clock.setFixedTime('2027-03-01T12:00:00');
    await open(page, '#/daily');
    await expectTouchable(page);
    await named(page, 'Pause, replay or leave').tap();
    await named(page, 'Language of the word').tap();
    await named(page, 'Play in Italian').tap();
    await expect(page.locator('.clue')).toContainText('Italian word');
    await page.clock.setFixedTime('2027-03-02T12:00:00');
    await setHidden(page, false);
    await expect(page.locator('h1')).toContainText('2 Mar · Italiano');

    await open(page, '#/daily/en/2027-02-30');
    await expect(page.getByRole('dialog')).toContainText('“2027-02-30” is not a day');
    await named(page, 'OK').tap();
    await expectTouchable(page);
  });
});

test('a room is made for a name, and a friend wins it from its link without being told the name', async ({
  page,
  browser,
}) => {
  await open(page, '#/make');
  await page.keyboard.type('R2D2\n');
  await expect(page.locator('.order-form .fault')).toContainText('“2” is not one of them');
  await page.getByLabel('A word or a name').fill('Zoë');
  await named(page, 'A name').click();
  await page.reload();
  await named(page, 'Make the room').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await settled(page);
  await expectAccessible(page);

  await named(page, 'Play').click();
  const { maze: start } = await arriveAt(page, 'maze');
  await page.reload();
  expect((await arriveAt(page, 'maze')).maze.grid).toEqual(start.grid);
  await page.goBack();
  await named(page, 'Send').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const { solution } = readLink(link.split('#/link/')[1]).maze;
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/zo[eë]/i);

  const friend = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await friend.goto(link);
  await arriveAt(friend, 'maze');
  const seen = `${await friend.title()} ${await friend.locator('body').textContent()}`;
  expect(seen).not.toMatch(/zo[eë]|Watch|Edit/i);
  expect(seen).toContain('a name that begins with Z');
  expect(seen).toContain(`par ${solution.length}`);
  await win(friend, solution);
  expect((await inspect(friend)).maze.status).toBe('won');
  await friend.context().close();
});

test('a Motus answer is built, and Back stops the workers and returns to the result', async ({ page }) => {
  await startRound(page);
  await page.keyboard.type('planet\n');
  await named(page, 'Build this word').click();
  await expect(page.getByLabel('A word or a name')).toHaveValue('planet');
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.goBack();
  await expect(named(page, 'Build this word')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('the editor makes a room in the selection, checks it, and undoes it in one step', async ({ page }) => {
  await open(page, '#/editor');
  const before = (await editorOf(page)).draft.grid;
  await pressAll(page, ...Array(6).fill('Shift+ArrowRight'), ...Array(5).fill('Shift+ArrowDown'), 'F3');
  await page.getByLabel('A word or a name').fill('cat');
  await page.keyboard.press('Enter');
  const { draft, problems } = (await arriveAt(page, 'editor')).editor;
  expect([problems, draft.words[0].spelling, draft.rooms[0].to]).toEqual([[], 'cat', { x: 7, y: 6 }]);
  expect(draft.grid.slice(7)).toEqual(before.slice(7));

  await named(page, 'Room checks').click();
  await settled(page);
  await expect(page.locator('.room-checks li')).toHaveCount(9);
  await expect(page.locator('.room-checks')).toContainText('It can be won.');
  await pressAll(page, 'Escape', 'Control+z');
  expect((await editorOf(page)).draft).toMatchObject({ grid: before, words: [], rooms: [] });
});
