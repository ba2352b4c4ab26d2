import { readFileSync } from 'node:fs';
import { expect, open, pressAll, settled, test } from './game';
import { counts, guess, motus, peek, press, startRound, surrender, useWords } from './motus';

const ANSWERS = ['planet', 'garden', 'kettle'];

test('no answer repeats across reloads and new seeds, and statistics reset only when confirmed', async ({
  page,
}) => {
  await useWords(page, ANSWERS);
  await open(page, '#/motus/en');
  const seen = [];
  while (seen.length < ANSWERS.length) {
    await page.getByRole('button', { name: 'Save statistics' }).click();
    await expect(page.getByText('Statistics saved.')).toBeVisible();
    await pressAll(page, 'ArrowDown', 'Backspace');
    await surrender(page);
    seen.push((await motus(page)).answer);
    await page.reload();
    await settled(page);
  }
  expect(seen.sort()).toEqual(ANSWERS.toSorted());

  for (const [answer, surrendered] of [
    ['Cancel', '3'],
    ['Reset', '0'],
  ]) {
    await page.getByRole('button', { name: 'Reset statistics' }).click();
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
    expect((await counts(page))[2]).toBe(surrendered);
  }
});

test('wins from two tabs both survive, and a tab follows a round played in another', async ({
  page,
  context,
}) => {
  await useWords(page, ANSWERS);
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, '#/motus/en');
  const answers = [];
  for (const tab of [page, other]) {
    await tab.keyboard.press('Enter');
    answers.push(await peek(tab));
    await expect.poll(() => peek(other).catch(() => null)).toBe(answers.at(-1));
  }
  await guess(page, answers[0]);
  await page.reload();
  expect((await settled(page)).motus.entry[0]).toBe(answers[1][0]);
  await guess(other, answers[1]);
  await expect.poll(async () => (await motus(page)).status).toBe('won');
  await page.keyboard.press('Enter');
  await expect.poll(() => counts(page)).toEqual(['2', '0', '0', '2', '2']);
});

test('the result is copied without the word, and a link challenges a friend to it', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async (name) => {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('.toast')).toContainText(
      name === 'Copy result' ? 'Result copied' : 'Link copied',
    );
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await startRound(page);
  await guess(page, 'parent', 'planet');
  expect(await copied('Copy result')).toBe('Motus · English · 2/6\n🟩🔵❌🔵🔵🟩\n🟩🟩🟩🟩🟩🟩');
  const link = await copied('Challenge a friend');
  expect(link).toMatch(/#\/motus\/en\/challenge\/094xkhoia$/);

  await page.goto(link);
  await expect(page.getByText('You have already played this word')).toBeVisible();
  await page.keyboard.press('Enter');
  await guess(page, 'planet');
  await expect(page.getByText('A practice round: it does not count.', { exact: true })).toBeVisible();
  expect((await counts(page))[0]).toBe('1');

  // The friend is in the middle of a round of their own, which must be waiting afterwards.
  await page.evaluate(() => localStorage.clear());
  await useWords(page, ['garden', 'kettle']);
  await page.reload();
  await settled(page);
  await page.keyboard.press('Enter');
  await guess(page, 'pocket');
  await page.goto(`${link}.`);
  await expect(page.getByText('A friend challenges you')).toBeVisible();
  await page.keyboard.press('Enter');
  await guess(page, 'planet');
  expect((await settled(page)).motus.status).toBe('won');
  await pressAll(page, 'Enter', 'Enter');
  expect(await motus(page)).toMatchObject({ status: 'playing', rows: [{ word: 'pocket' }] });

  await page.goto(link.slice(0, -1));
  await expect(page.getByRole('alert')).toHaveText(/That challenge link is damaged/);
  await page.keyboard.press('Enter');
  expect((await settled(page)).motus.status).toBe('options');
});

test('what the first release stored opens unchanged, and a round in hand hides nothing', async ({ page }) => {
  const stored = ['motus', 'motus-rounds'].map((kind) => [
    `xorgramana/${kind}/en`,
    readFileSync(`test/data/stored/${kind}-1.json`, 'utf8'),
  ]);
  await page.addInitScript(
    (records) => records.forEach(([name, text]) => (localStorage[name] ??= text)),
    stored,
  );
  await open(page, '#/motus/en/');
  expect(await motus(page)).toMatchObject({
    status: 'playing',
    entry: 'ke..le',
    rows: [{ word: 'kindle' }, { word: '' }],
  });

  await press(page, 'Back');
  await page.reload();
  await settled(page);
  expect(await counts(page)).toEqual(['1', '0', '1', '0', '1']);
  await expect(page.getByRole('button', { name: 'Word of the day' })).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Time limit' })).toBeVisible();

  await page.keyboard.press('Enter');
  await guess(page, 'ttle');
  await settled(page);
  await page.keyboard.press('Enter');
  await press(page, 'Last result');
  await expect(page.getByRole('heading', { name: 'Found in 3 tries!' })).toBeVisible();
  expect((await counts(page))[0]).toBe('2');
});

test('with storage and the clipboard blocked, play goes on and says what failed', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const store of ['localStorage', 'indexedDB']) Object.defineProperty(window, store, { get: refuse });
    navigator.clipboard.writeText = refuse;
  });
  await startRound(page);
  await expect(page.getByText('Progress cannot be saved')).toBeVisible();
  await guess(page, 'planet');
  await page.getByRole('button', { name: 'Copy result' }).click();
  await expect(page.getByRole('textbox')).toHaveValue(/1\/6/);
  await pressAll(page, 'Escape', 'Escape');
  expect((await counts(page))[0]).toBe('1');
  await page.getByRole('button', { name: 'Save statistics' }).click();
  await expect(page.getByText('The statistics could not be saved')).toBeVisible();
});
