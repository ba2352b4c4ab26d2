import { arriveAt, editorOf, named, placeOf } from './editor';
import { expect, expectAccessible, expectTouchable, open, PHONE, settled, test } from './game';

test.use(PHONE);

test('a maze is made by touch on a phone, either way up', async ({ page, context }) => {
  await open(page, '#/editor');
  const device = await context.newCDPSession(page);
  /** Each step gives the cell under each finger. */
  const touch = async (...steps: number[][][]) => {
    const places = await Promise.all(
      steps.map((step) => Promise.all(step.map((cell) => placeOf(page, cell)))),
    );
    for (const [index, fingers] of places.entries()) {
      const type = fingers.length > (places[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove';
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map((at, id) => ({ ...at, id })),
      });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };

  await touch([[1, 2]], [[6, 2]]);
  for (const [name, x] of [
    ['Blue shield', 1],
    ['Horizontal force field', 4],
    ['Exit', 6],
  ] as const) {
    await named(page, name).tap();
    await touch([[x, 1]]);
  }
  await named(page, 'Word').tap();
  await touch([[2, 1]]);
  await expect(page.getByLabel(/^Spelling/)).toBeFocused();
  await page.keyboard.type('*');
  await touch([[4, 1]]);
  const drawn = await editorOf(page);
  expect(drawn.draft.grid.slice(1, 3)).toEqual(['#1..-.>.....#', '#######.....#']);
  expect(drawn.draft.words).toMatchObject([{ spelling: '*', opens: [{ x: 4, y: 1 }] }]);

  await named(page, 'Paint').tap();
  await touch(
    [[5, 5]],
    [
      [5, 5],
      [7, 5],
    ],
    [
      [3, 5],
      [9, 5],
    ],
  );
  const pinched = (await settled(page)).editor;
  expect(pinched.draft).toEqual(drawn.draft);
  expect(pinched.board.cellSize).toBeGreaterThan(drawn.board.cellSize * 2);

  for (const tab of ['Objects', 'Words', 'Maze', 'Check']) {
    await named(page, tab).tap();
    for (const viewport of [{ width: 640, height: 360 }, PHONE.viewport]) {
      await page.setViewportSize(viewport);
      await settled(page);
      await expectTouchable(page);
    }
    if (tab !== 'Maze') await expectAccessible(page);
  }
  await named(page, 'Check').last().tap();
  await expect(page.getByText('Solvable in 5 moves')).toBeVisible();
  for (const dialog of ['Drafts', 'Help', 'Share']) {
    await named(page, dialog).tap();
    await expectTouchable(page);
    await expectAccessible(page);
    if (dialog !== 'Share') await named(page, /^(Close|OK)$/).tap();
  }
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await arriveAt(page, 'maze');
  await expect(named(page, 'Keep it')).toBeInViewport({ ratio: 1 });
  await expectTouchable(page);
});
