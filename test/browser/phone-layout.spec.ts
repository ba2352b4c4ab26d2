import { expect, expectTouchable, PHONE, pressAll, settled, test } from './game';
import { buttonNamed, hall, mazeText, openMaze, pressMoves, shieldAt } from './maze';

test.use(PHONE);

const sentence = (length) =>
  'Mind the falling letters, and count each step. '.repeat(9).slice(0, length - 1) + '!';
const HEADER = `title: ${sentence(50)}\nhint: ${sentence(190)}\ntip: 1,1 to 11,9 ${sentence(150)}`;
const ROOM = mazeText(
  [
    '#############',
    '#1........ab#',
    '#.........###',
    ...Array(6).fill('#...........#'),
    '#..........>#',
    '#############',
  ].join(' '),
  `title: Room\nhint: ${sentence(60)}\ntip: 1,1 to 11,9 ${sentence(90)}\nword: ba at 3,9 across\nclue: ${sentence(40)}`,
);

/** The cards, messages and pad that lie over a block of cells. */
async function covering(page, cells?) {
  const snapshot = await settled(page);
  const { x, y, width, height } = cells ?? { ...shieldAt(snapshot), width: 1, height: 1 };
  const board = await page.locator('.maze-screen .board').boundingBox();
  const size = board.width / snapshot.view.width;
  const [left, top] = [
    board.x + (x - snapshot.view.x) * size + 1,
    board.y + (y - snapshot.view.y) * size + 1,
  ];
  return page.locator('.card, .toast, .touch-pad').evaluateAll(
    (elements, [left, top, right, bottom]) =>
      elements.flatMap((element) => {
        const box = element.getBoundingClientRect();
        const isOver =
          box.height > 0 && box.left < right && box.right > left && box.top < bottom && box.bottom > top;
        return isOver ? [element.className] : [];
      }),
    [left, top, left + width * size - 2, top + height * size - 2],
  );
}

/** Text that overflows a box which cannot be scrolled. */
const cutOff = (page) =>
  page.locator('.screen:not([inert]) :is(h1, p, div)').evaluateAll((elements) =>
    elements
      .filter((element) => getComputedStyle(element).overflowY === 'hidden' && element.clientHeight > 1)
      .filter(
        (element) =>
          element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1,
      )
      .map((element) => element.textContent),
  );

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

test('with the pad on, nothing covers the shield in any corner, and a long hint can be read', async ({
  page,
}) => {
  await openMaze(page, hall(14, { '1,1': '1', '6,6': '>' }, HEADER.replace('11,9', '12,12')));
  await pressAll(page, 'o');
  await page.getByRole('group', { name: 'On-screen pad' }).getByRole('button', { name: 'On' }).tap();
  await buttonNamed(page, 'Done').tap();
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const move of 'rdlu') {
      for (const steps of [6, 5]) {
        await pressMoves(page, move.repeat(steps));
        await pressAll(page, 'v');
        expect(await covering(page), `${size.width} ${move}`).toEqual([]);
      }
    }
    expect(await cutOff(page)).toEqual([]);
    await expectTouchable(page);
  }
});

test('the largest room shows whole, with its tip beside it', async ({ page }) => {
  await openMaze(page, ROOM);
  for (const size of [...SIZES, { width: 1280, height: 720 }]) {
    await page.setViewportSize(size);
    await page.waitForFunction(
      (width) => document.querySelector('#canvas canvas').clientWidth === width,
      size.width,
    );
    const { view } = await settled(page);
    expect([view.x <= 0, view.y <= 0, view.x + view.width >= 13, view.y + view.height >= 11]).not.toContain(
      false,
    );
    expect(
      (await page.locator('.maze-screen .board').boundingBox()).width / view.width,
    ).toBeGreaterThanOrEqual(27);
    await expect(page.locator('.card.tip')).toBeVisible();
    expect(await covering(page, { x: 0, y: 0, width: 13, height: 11 })).toEqual([]);
  }
});

test('a tip over a big maze folds away once it has been read, and its button brings it back', async ({
  page,
}) => {
  await page.clock.install();
  await openMaze(page, hall(30, { '1,1': '1', '28,28': '>' }, 'tip: 1,1 to 9,9 Mind the gap.'));
  await page.clock.fastForward(10_000);
  await expect(page.locator('.card.tip')).toBeHidden();
  await buttonNamed(page, 'Show the tip').tap();
  await expect(page.locator('.card.tip')).toBeVisible();
});
