import { readLink } from '../../src/formats/link';
import { readMaze } from '../../src/formats/read-maze';
import { readPack } from '../../src/formats/read-pack';
import { arriveAt, drag, editorOf, exported, named, pointAt } from './editor';
import { expect, expectAccessible, open, pressAll, test } from './game';

const draftOf = async (page) => (await editorOf(page)).draft;
const asFile = (text: string) => ({ name: 'made.maze', mimeType: 'text/plain', buffer: Buffer.from(text) });
const corridor = (title: string, row: string, solution = '') =>
  `title: ${title}\n${solution && `solution: ${solution}\n`}grid:\n#####\n#${row}#\n#####\n`;

test('typing goes to a new word, tip or room, and nothing is cut off or left unwinnable in silence', async ({
  page,
}) => {
  await open(page, '#/editor');
  await expect(page.locator('.problem')).toHaveCount(2);
  expect((await editorOf(page)).problems.join()).not.toMatch(/[12>]/);
  await page.keyboard.type('1>');
  await pointAt(page, [9, 3]);
  await page.keyboard.type('tab');
  await page.keyboard.press('Backspace');
  const { grid } = await draftOf(page);
  expect(grid[3]).toBe('#........ta.#');

  await named(page, 'Word').click();
  await drag(page, [9, 3], [10, 3]);
  await page.keyboard.type('atom\n');
  await expect(page.locator('.problem')).toHaveText(/“atom” lies on the border/);
  await expect(named(page, 'Across')).toHaveCSS('text-decoration-line', 'underline');
  await named(page, 'Done').click();
  await page.locator('.side .list-row').click();
  await page.keyboard.type('at\n');
  await named(page, 'Maze').click();
  await named(page, 'Select').click();
  for (const kind of ['tip', 'room']) {
    await drag(page, [2, 2], [4, 4]);
    await named(page, `Add a ${kind} for the selection`).click();
    await page.keyboard.type(`a ${kind} 1`);
    await drag(page, [9, 2], [11, 5]);
    await named(page, `Move ${kind} 1 to the selection`).click();
  }
  const corners = { from: { x: 9, y: 2 }, to: { x: 11, y: 5 } };
  const made = await draftOf(page);
  expect(made).toMatchObject({
    grid,
    words: [{ spelling: 'at' }],
    tips: [{ ...corners, text: 'a tip 1' }],
    rooms: [{ ...corners, text: 'a room 1' }],
  });

  await page.getByLabel('Width').fill('8');
  await page.keyboard.press('Enter');
  await expect(page.getByText('That removed the word “at”, a tip and a room.')).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.reload();
  expect((await arriveAt(page, 'editor')).editor.draft).toEqual(made);
});

test('Check leaves undo and redo alone, a slow win leaves the par, and sharing does as it says', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await open(page, '#/editor');
  await page.keyboard.type('1 >ae');
  await pressAll(page, 'Control+z', 'F4');
  const verdict = page.getByText('Solvable in 2 moves. No way is shorter.');
  await expect(verdict).toBeVisible();
  await pressAll(page, 'Control+Shift+z');
  expect((await draftOf(page)).grid[1]).toMatch(/^#1\.>ae/);
  await pressAll(page, 'F4');
  await expect(verdict).toBeVisible();
  await pressAll(page, 'Control+z');
  expect(await draftOf(page)).toMatchObject({ solution: 'rr', grid: { 1: '#1.>a.......#' } });

  await pressAll(page, 'F2', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(page.getByText('You won in 4 moves. The stored solution takes only 2')).toBeVisible();
  await named(page, 'Back to the editor').click();
  expect((await arriveAt(page, 'editor')).editor.draft.solution).toBe('rr');

  await named(page, 'Share').click();
  await expect(page.getByText('This link works only on this computer')).toBeVisible();
  await expect(named(page, 'Export a file')).toBeFocused();
  for (const solution of ['', 'rr']) {
    await page.getByLabel('Include the solution').setChecked(solution !== '');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    expect(readLink(link.split('#/link/')[1]).maze.solution).toBe(solution);
    expect(readMaze(await exported(page, 'Export a file')).maze.solution).toBe(solution);
  }
  await named(page, 'Copy the link').click();
  await expect(page.getByText('It opens only on this computer.')).toBeVisible();
});

test('an unfinished maze comes back from its file, and drafts go out as a pack', async ({ page }) => {
  await open(page, '#/editor');
  await page.keyboard.type('a+');
  await named(page, 'Word').click();
  await drag(page, [2, 3], [4, 3]);
  await named(page, 'Share').click();
  const unfinished = asFile(await exported(page, 'Export it anyway'));
  const draft = await draftOf(page);

  await named(page, 'Drafts').click();
  await page
    .getByLabel('Maze files to edit')
    .setInputFiles([
      asFile(corridor('One', '1>.', 'r')),
      asFile(corridor('Two', '1.>', 'rr')),
      asFile(corridor('Three', '>1.')),
      unfinished,
    ]);
  await expect(page.getByText('Opened as 4 drafts.')).toBeVisible();
  await named(page, 'Drafts').click();
  await named(page, /^Untitled/)
    .first()
    .dblclick();
  expect((await arriveAt(page, 'editor')).editor.draft).toEqual(draft);

  await named(page, 'Drafts').click();
  await named(page, 'Make a pack').click();
  await page.getByLabel('Name of the pack').fill('Short walks');
  const tick = (name) => page.getByRole('checkbox', { name });
  await expect(tick(/Untitled/).first()).toBeDisabled();
  for (const name of [/Three/, /One/, /Two/]) await tick(name).check();
  await tick(/One/).uncheck();
  await expect(tick(/1\. Three/)).toBeChecked();
  await named(page, 'Move Two earlier').click();
  await expectAccessible(page);
  expect(readPack(await exported(page, 'Export the pack'), 'x')).toMatchObject({
    name: 'Short walks',
    mazes: [{ maze: { title: 'Two', solution: 'rr' } }, { maze: { title: 'Three' } }],
  });

  await page.goto('about:blank');
  await open(page);
  const renamed = asFile(unfinished.buffer.toString().replace('Untitled', 'Half done'));
  await page.locator('input[type=file]').first().setInputFiles(renamed);
  await named(page, 'Open it in the editor').click();
  expect((await arriveAt(page, 'editor')).editor.draft).toEqual({ ...draft, title: 'Half done' });
});
