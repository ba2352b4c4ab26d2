import { dailyWord, televisionWord } from '../../src/motus/daily';
import { LENGTHS } from '../../src/motus/words';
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
import { builtList, counts, guess, key, message, motus, peek, press, surrender } from './motus';

const DATE = '2027-03-10';
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.describe(() => {
  test.use(PHONE);

  for (const [language, length, labels, topRow] of [
    ['en', 5, ['Television', '5 letters', 'Start'], 'QWERTYUIOP'],
    ['fr', 9, ['Télévision', '9 lettres', 'Commencer'], 'AZERTYUIOP'],
  ]) {
    test(`a phone wins at ${length} letters by touch, on its usual keyboard`, async ({ page }) => {
      const tapWord = async (word) => {
        for (const name of [...word, 'submit']) await key(page, name).tap();
      };
      await open(page, `#/motus/${language}`);
      for (const name of labels.slice(0, 2)) await page.getByRole('button', { name, exact: true }).tap();
      await expectTouchable(page);
      await page.getByRole('button', { name: labels[2] }).tap();
      await settled(page);
      const answer = await peek(page, `${language}-tv`);
      expect((await motus(page)).entry).toBe(answer[0].padEnd(length, '.'));
      await expect(page.locator('.motus-keys')).toHaveText(new RegExp(`^${topRow}`));
      await expect(page.locator('.motus-keys')).toBeInViewport({ ratio: 1 });
      await expect(key(page, 'a')).toHaveAttribute('translate', 'no');
      expect((await key(page, 'submit').boundingBox()).x).toBeGreaterThan(270);

      await tapWord(answer);
      expect((await settled(page)).motus).toMatchObject({ status: 'won', answer });
      await expect(page.locator('.motus-word .motus-tile').last()).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.motus-word')).toHaveAttribute('translate', 'no');
      await expect(page.locator('.motus-review td').nth(1)).toHaveText(/Found|Trouvé/);
    });
  }
});

test('a daily run is played by keys, survives a reload, and has one result', async ({ page }) => {
  await withFullMotion(page);
  await page.clock.setFixedTime(new Date(`${DATE}T12:00`));
  await open(page, '#/motus/en/tv');
  await expectAccessible(page);
  await pressAll(page, 'ArrowDown', 'ArrowRight', 'Enter');
  for (const length of LENGTHS) {
    await settled(page);
    if (length === 7) await page.reload().then(() => settled(page));
    await expect(page.getByRole('heading', { name: `Daily run, ${length - 4} of 5` })).toBeVisible();
    if (length === 8) await surrender(page);
    else await guess(page, `${televisionWord(builtList('en', length), 'en', DATE, 'run')}\n`);
    await settled(page);
    if (length < 9) await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: '4 of 5 words in 4 tries' })).toBeVisible();
  await pressAll(page, 'ArrowRight', 'Enter');
  await expect
    .poll(() => copied(page))
    .toMatch(/^Motus · Daily run · English · 2027-03-10\n(🟩+ 1\/6\n){3}❌{8} X\/6\n🟩{9} 1\/6$/u);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /Daily run played/ })).toBeVisible();
  expect((await counts(page))[0]).toBe('4');
  await press(page, 'Classic');
  expect((await counts(page))[0]).toBe('0');
});

test('a word of your own makes a link, whose friend plays it in hard mode', async ({ page }) => {
  await open(page, '#/motus/fr');
  await press(page, 'Défier avec votre mot');
  for (const [word, said] of [
    ['thé', 'Ce mot a 3 lettres'],
    ['<b>mot', 'Des lettres seulement'],
    ['zzzzzzz', 'pas dans le dictionnaire'],
    [' Château ', 'Il donne la première lettre'],
  ]) {
    await page.getByRole('textbox', { name: 'Votre mot' }).fill(word);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText(said);
  }
  const link = await page.getByRole('textbox', { name: 'Lien' }).inputValue();
  await expect.poll(() => copied(page)).toBe(link);

  await page.evaluate(() => localStorage.clear());
  await page.goto(`${link}/`);
  await page.getByRole('switch', { name: 'Mode difficile' }).click();
  await press(page, 'Commencer');
  await guess(page, 'cxxxxxx');
  await expect(message(page)).toContainText('Absent du dictionnaire');
  await pressAll(page, ...Array(6).fill('Backspace'));
  await guess(page, 'hantat', 'couleur');
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
  await expect(key(page, 'h')).toHaveCSS('background-color', 'rgb(38, 120, 68)');
  await expect(message(page)).toHaveText('Mode difficile : la lettre 2 doit être H.');
  await pressAll(page, ...Array(6).fill('Backspace'));
  await guess(page, 'hateau');
  await expect(page.locator('.motus-review td:first-child strong')).toHaveText(['CHANTÂT', 'CHÂTEAU']);
});

test.describe(() => {
  test.use({ locale: 'it-IT' });

  test('one address opens the day’s word in the player’s language, and a missing length says what it needs', async ({
    page,
    pageErrors,
  }) => {
    const { answers, calendars } = builtList('it', 6);
    await page.clock.setFixedTime(new Date(`${DATE}T12:00`));
    expect((await open(page, '#/motus/daily')).motus.status).toBe('playing');
    expect(await peek(page, 'it')).toBe(dailyWord(answers, 'it', DATE, calendars.classic));

    await page.route('**/words/it-5.json', (route) => route.abort());
    await open(page, '#/motus/it/tv/run');
    await expect(page.getByText('Le parole di 5 lettere richiedono una connessione')).toBeVisible();
    await page.keyboard.press('Escape');
    expect((await settled(page)).motus.status).toBe('options');
    expect(pageErrors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
  });
});
