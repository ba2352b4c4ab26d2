import { writeLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { CAT_FLAP } from '../unit/formats/samples';
import { arriveAt, drag, editorOf, exported, named, pointAt } from './editor';
import { expect, expectAccessible, inspect, open, pressAll, settled, test, withFullMotion } from './game';

const KEYS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown' };
const MARKUP = '<img src=x onerror=alert(1)>';
const { maze: catFlap } = readMaze(CAT_FLAP);

test('a maze with a word and a gate is built, checked, and won from its link in a fresh profile', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page);
  await named(page, /^Editor/).click();
  await arriveAt(page, 'editor');
  await expect(page.getByText('There is no exit')).toBeVisible();

  await drag(page, [7, 1], [7, 9]);
  await pointAt(page, [2, 3]);
  await page.keyboard.type('1a t |>');
  await named(page, 'Word').click();
  await drag(page, [4, 3], [5, 3]);
  await page.keyboard.type(`At\n${MARKUP}`);
  await page.keyboard.press('F4');
  await expect(page.getByText(/^Impossible/)).toBeVisible();
  await drag(page, [7, 3]);
  await named(page, 'Maze').click();
  await page.getByLabel('Title').fill(MARKUP);
  await named(page, 'Check').click();
  await expect(page.getByText('Solvable in 8 moves. No way is shorter.')).toBeVisible();
  await expectAccessible(page);
  const { draft } = await editorOf(page);
  expect(draft.words).toEqual([
    { spelling: 'at', at: { x: 4, y: 3 }, direction: 'across', opens: [{ x: 7, y: 3 }], clue: MARKUP },
  ]);

  await named(page, 'Watch it').click();
  expect((await inspect(page)).screen).toBe('replay');
  await page.keyboard.press('F2');
  await named(page, 'Share').click();
  expect(readMaze(await exported(page, 'Export a file')).maze).toEqual({ ...draft, solution: '' });
  await named(page, 'Copy the link').click();
  await expect(page.getByText('The link is copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  await friend.goto(link);
  await arriveAt(friend, 'maze');
  await expect(friend.getByRole('heading', { name: MARKUP })).toBeVisible();
  await expect(friend.locator('img')).toHaveCount(0);
  await expect(named(friend, 'Watch their replay')).toHaveCount(0);
  await pressAll(friend, ...[...draft.solution].map((move) => KEYS[move]));
  expect((await arriveAt(friend, 'prompt')).maze).toMatchObject({ status: 'won', words: 1 });
  await named(friend, 'More').click();
  await named(friend, 'Keep it').click();
  await named(friend, 'Quit to the menu').click();
  await expect(friend.getByText('Best 8')).toBeVisible();
  await friend.close();
});

test('by keyboard alone: shapes, the clipboard, play-tests, a broken solution, and a reload', async ({
  page,
}) => {
  await open(page, '#/editor');
  const rows = async () => (await editorOf(page)).draft.grid.slice(1, 4).map((row) => row.slice(1, 7));
  await page.keyboard.type('1  >');
  await pressAll(
    page,
    'ArrowDown',
    '#',
    'Control+u',
    'Enter',
    'ArrowLeft',
    'ArrowLeft',
    'ArrowDown',
    'Enter',
  );
  expect(await rows()).toEqual(['1..>..', '...###', '...###']);
  await pressAll(
    page,
    'a',
    'Shift+ArrowLeft',
    'Control+c',
    'ArrowLeft',
    'ArrowLeft',
    'Control+v',
    'Control+ArrowLeft',
    'Control+ArrowUp',
  );
  expect(await rows()).toEqual(['1..>..', 'a#.###', '...a##']);

  await pressAll(page, 'ArrowRight', 'ArrowRight', 'Shift+F2');
  expect((await inspect(page)).maze.grid[2]).toMatch(/^#a#1/);
  await pressAll(page, 'ArrowUp', 'ArrowRight', 'F2');
  expect((await editorOf(page)).draft.solution).toBe('');
  await pressAll(page, 'F2', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await arriveAt(page, 'prompt');
  await named(page, 'Back to the editor').click();
  await expect(page.getByText('The stored solution wins in 3 moves.')).toBeVisible();
  expect(await rows()).toEqual(['1..>..', 'a#.###', '...a##']);

  await pressAll(page, 'ArrowUp', '#');
  await expect(page.getByText('That edit breaks the stored solution. Move 2')).toBeVisible();
  await pressAll(page, 'Control+z', 'ArrowRight', '+');
  const before = await settled(page);
  expect(before.editor.problems).toEqual([expect.stringMatching(/only one teleport/)]);
  await page.waitForTimeout(300);
  expect((await inspect(page)).frames).toBe(before.frames);
  await page.reload();
  expect((await arriveAt(page, 'editor')).editor.draft).toEqual(before.editor.draft);
});

test('any maze can be copied to the editor or shared with its replay, and the editor loads on demand', async ({
  page,
}) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const { maze } = await open(page, '#/maze/xorgramana/1');
  expect(requested.filter((url) => /editor|link|share-dialog/.test(url))).toEqual([]);
  await pressAll(page, 'ArrowRight', 'Escape');
  await named(page, 'More').click();
  await named(page, 'Copy a link').click();
  await page.getByLabel('Include your replay (1 move)').check();
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await named(page, 'Watch their replay').click();
  await arriveAt(page, 'prompt');
  await named(page, 'More').click();
  await named(page, 'Edit a copy').click();
  const { draft } = (await arriveAt(page, 'editor')).editor;
  expect(draft.grid).toEqual(maze.grid);
  expect(draft.tips.length).toBeGreaterThan(0);

  await named(page, 'Words').click();
  await page.locator('.side .list-row').first().click();
  await named(page, 'Remove').click();
  await named(page, 'Maze').click();
  await named(page, 'Remove tip 1').click();
  await page.getByLabel('Width').fill('999');
  await page.keyboard.press('Enter');
  const { draft: edited } = await editorOf(page);
  expect(edited).toMatchObject({ hue: draft.hue, words: draft.words.slice(1), tips: draft.tips.slice(1) });
  expect(edited.grid[0]).toHaveLength(128);

  await named(page, 'Drafts').click();
  await named(page, 'Copy a maze').click();
  await page.locator('.dialog-screen .list-row').last().click();
  expect((await editorOf(page)).draft.rules).toBe('xor');
  await named(page, 'Drafts').click();
  await named(page, /^Delete/)
    .first()
    .click();
  await named(page, 'Delete').click();
  await named(page, 'Close').click();
  await pressAll(page, 'Control+z', 'Control+z', 'Control+z');
  expect((await editorOf(page)).draft).toEqual(draft);
});

test('a link that is cut off says so', async ({ page }) => {
  await open(page, `#/link/${writeLink(catFlap).slice(0, -9)}`);
  await expect(page.getByText('The link is cut off: it is 9 characters short.')).toBeVisible();
  await named(page, 'OK').click();
  expect((await inspect(page)).screen).toBe('menu');
});

for (const renderer of ['canvas', 'webgl']) {
  test(`the ${renderer} picture after edits and a zoom is that of the same draft drawn afresh`, async ({
    page,
  }) => {
    await withFullMotion(page);
    await page.setViewportSize({ width: 640, height: 400 });
    await open(page, `?renderer=${renderer}#/editor`);
    const picture = async () => {
      await page.mouse.move(0, 0);
      await settled(page);
      return page.locator('.board').screenshot();
    };
    const empty = await picture();
    await pressAll(page, 'PageUp');
    await settled(page);
    await pressAll(page, 'Home');
    await settled(page);
    await drag(page, [9, 8], [1, 1]);
    const edited = await picture();
    expect(edited.equals(empty)).toBe(false);
    await page.reload();
    expect((await picture()).equals(edited)).toBe(true);
  });
}
