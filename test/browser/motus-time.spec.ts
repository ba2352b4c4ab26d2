import { dailyWord } from '../../src/motus/daily';
import { expect, open, pressAll, settled, test } from './game';
import { announcer, guess, message, motus, peek, setHidden, startRound, surrender, useWords } from './motus';

const marks = (page) => page.locator('.motus-clock .lit');

test('the clock marks every ten seconds, stops when paused or hidden, survives a reload, and forfeits', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await startRound(page, 'Time limit');
  await page.clock.pauseAt(3_600_000);
  // However long that wait was, it cost one turn.
  expect((await motus(page)).rows).toHaveLength(1);
  await page.clock.runFor(1000);
  await page.clock.fastForward(8_999);
  await expect(marks(page)).toHaveCount(0);
  await page.clock.fastForward(15_001);
  await expect(marks(page)).toHaveCount(2);
  await expect(announcer(page)).toContainText('40 seconds left');

  const toggles = [() => page.keyboard.press('Escape'), (isOn) => setHidden(page, isOn)];
  for (const toggle of toggles) {
    await toggle(true);
    await page.clock.fastForward(600_000);
    expect((await motus(page)).status).toBe('paused');
    await expect(page.locator('.motus-cover')).toBeVisible();
    await expect(page.locator('.motus-keys')).toBeHidden();
    await toggle(false);
    await expect(page.locator('.motus-cover')).toBeHidden();
    await expect(page.getByRole('timer')).toHaveAccessibleName('35 seconds left');
  }

  await page.keyboard.type('pla');
  await page.clock.resume();
  await page.reload();
  expect((await settled(page)).motus).toMatchObject({
    status: 'playing',
    entry: 'pla..t',
    rows: [{ word: '' }],
  });
  expect(Number(await page.locator('.seconds').textContent())).toBeLessThanOrEqual(35);
  await page.clock.fastForward(35_000);
  await expect(message(page)).toHaveText('Turn lost: time ran out.');
  await guess(page, 'net');
  await expect(message(page)).toContainText('too late');
  expect(await motus(page)).toMatchObject({
    entry: 'p....t',
    rows: [{ clues: '' }, { word: '', clues: '' }],
  });
});

test.describe(() => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('a daily round that crosses midnight is finished, and the next day has its own word', async ({
    page,
  }) => {
    const answers = ['planet', 'garden', 'kettle'];
    const [first, second] = ['2027-04-03', '2027-04-04'].map((date) => dailyWord(answers, 'en', date));
    const daily = page.getByRole('button', { name: 'Word of the day' });
    await page.clock.install({ time: new Date('2027-04-03T23:55:00+13:00') });
    await useWords(page, answers);
    await open(page, '#/motus/en');
    await daily.click();
    await page.clock.fastForward('10:00');
    await expect(marks(page)).toHaveCount(0);
    expect((await motus(page)).rows).toEqual([]);
    await page.reload();
    await settled(page);
    await expect(page.getByRole('heading', { name: 'Word of 3 April' })).toBeVisible();
    await page.getByRole('button', { name: 'Back' }).click();
    await expect(daily).toHaveAccessibleName('Word of the day');
    await page.getByRole('button', { name: 'Continue Word of 3 April' }).click();
    await guess(page, first);
    expect((await settled(page)).motus.status).toBe('won');

    await page.keyboard.press('Enter');
    await daily.click();
    expect([(await motus(page)).status, await peek(page)]).toEqual(['playing', second]);
    await surrender(page);
    await pressAll(page, 'Enter');
    await expect(daily).toHaveAccessibleName(/played/);
    await daily.click();
    expect(await motus(page)).toMatchObject({ status: 'surrendered', answer: second });
  });
});
