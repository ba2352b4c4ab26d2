import { readFileSync } from 'node:fs';
import { expect, inspect, open, plugInGamepad, pressAll, settled, test, withFullMotion } from './game';
import {
  announcer,
  counts,
  guess,
  key,
  message,
  motus,
  peek,
  route,
  startRound,
  surrender,
  useWords,
} from './motus';

/** Each gives a function that presses keys of the panel, by their names. */
const HANDS = {
  typing: (page) => async (names) => {
    for (const name of names) await page.keyboard.press(name === 'submit' ? 'Enter' : name);
  },
  cursor: (page) => async (names) => {
    for (const name of names) {
      const at = (await page.locator('.cursor').getAttribute('id')).replace('motus-key-', '');
      await pressAll(page, ...route(at, name).map((step) => `Arrow${step}`), 'Space');
    }
  },
  pointer: (page) => async (names) => {
    for (const name of names) {
      const { x, y } = await key(page, name).boundingBox();
      await page.mouse.click(x + 25, y + 25);
    }
  },
};

for (const [language, name, hand, word, verdicts] of [
  ['en', 'English', 'typing', 'colour', ['Found in 2 tries!', 'Out of tries', 'Surrendered.']],
  ['fr', 'Français', 'cursor', 'gâteau', ['Trouvé en 2 essais', 'Perdu.', 'Abandon.']],
  ['it', 'Italiano', 'pointer', 'lunedì', ['Trovata in 2 tentativi!', 'Hai perso.', 'Abbandono.']],
]) {
  test(`rounds are won, lost and surrendered in ${name} by ${hand}`, async ({ page }) => {
    const list = JSON.parse(readFileSync(`dist/web/words/${language}.json`, 'utf8'));
    const answer = word.normalize('NFD').replace(/\p{M}/u, '');
    // Every other word of the real list has been used, so this one comes first.
    const deck = { seed: 1, lap: 0, used: list.answers.filter((other) => other !== answer) };
    const fetched = [];
    page.on(
      'request',
      (request) => request.url().includes('/words/') && fetched.push(request.url().slice(-7)),
    );
    await open(page, '#/motus');
    await page.evaluate(
      ([id, data]) => (localStorage[`xorgramana/motus/${id}`] = JSON.stringify({ version: 1, data })),
      [language, { deck, results: [] }],
    );
    await page.getByRole('button', { name }).click();
    expect((await settled(page)).motus.status).toBe('options');
    expect(fetched).toEqual([`${language}.json`]);
    await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));

    const press = HANDS[hand](page);
    const proceed = () =>
      hand === 'pointer' ? page.locator('.primary').click() : page.keyboard.press('Space');
    const fill = async (letters) => {
      const gaps = [...letters].filter((_, place) => entry[place] === '.');
      await press([...(hand === 'cursor' ? gaps : letters), 'submit']);
      ({ entry } = await motus(page));
    };
    await proceed();
    let { entry } = await motus(page);
    expect(await motus(page)).toEqual({
      status: 'playing',
      entry: `${answer[0]}....${answer[5]}`,
      rows: [],
      answer: null,
    });
    await fill(`${answer[0]}zzzz${answer[5]}`);
    await fill(answer);
    expect((await settled(page)).motus).toMatchObject({
      status: 'won',
      answer,
      rows: [{ clues: 'grrrrg' }, { clues: 'gggggg' }],
    });
    await expect(page.getByRole('heading', { name: verdicts[0] })).toBeVisible();
    await expect(page.getByRole('img', { name: word })).toHaveText(word.toUpperCase());
    await expect(page.locator('.motus-review tbody tr')).toHaveCount(2);

    await proceed();
    await proceed();
    ({ entry } = await motus(page));
    for (let turn = 0; turn < 6; turn++) await fill(entry.replaceAll('.', 'z'));
    expect((await settled(page)).motus).toMatchObject({ status: 'lost', answer: await peek(page, language) });
    await expect(page.getByRole('heading', { name: verdicts[1] })).toBeVisible();

    await proceed();
    await proceed();
    if (hand === 'pointer')
      for (const label of ['Pausa', 'Arrenditi']) await page.getByRole('button', { name: label }).click();
    else await surrender(page);
    expect((await settled(page)).motus.status).toBe('surrendered');
    await expect(page.getByRole('heading', { name: verdicts[2] })).toBeVisible();
    expect(await counts(page)).toEqual(['1', '1', '1', '0', '1']);
  });
}

test('letters are entered, corrected and remembered as the rules say', async ({ page }) => {
  await withFullMotion(page);
  await startRound(page);
  await page.keyboard.press('Enter');
  await expect(message(page)).toHaveText('Fill every place before you submit.');
  // With the cursor in hand, Correct removes even a given letter.
  await pressAll(page, 'ArrowRight', 'Backspace', 'Backspace');
  await expect(message(page)).toHaveText('There is nothing to remove.');
  expect(await motus(page)).toMatchObject({ entry: '.....t', rows: [] });

  // Caps Lock changes nothing, shortcuts are not letters, and a dead key then ê is one E.
  await pressAll(page, 'P', 'Control+b', 'Alt+x', 'a', 't');
  await page.evaluate(() => {
    for (const key of ['Dead', 'ê']) dispatchEvent(new KeyboardEvent('keydown', { key, code: 'KeyE' }));
  });
  expect((await motus(page)).entry).toBe('pate.t');

  // Enter after a click submits, and does not press that key again.
  await key(page, 'n').click();
  await page.keyboard.press('Enter');
  expect((await settled(page)).motus).toMatchObject({
    entry: 'p....t',
    rows: [{ word: 'patent', clues: 'gbrbbg' }],
  });
  await expect(announcer(page)).toContainText(
    'P: right place. A: elsewhere in the word. T: not in the word.',
  );
  await guess(page, 'pocket');
  await settled(page);
  for (const [letter, clue] of Object.entries({ t: 'g', e: 'g', a: 'b', k: 'r' }))
    await expect(key(page, letter)).toHaveAttribute('data-clue', clue);

  const { frames } = await inspect(page);
  await page.waitForTimeout(300);
  expect((await inspect(page)).frames).toBeLessThanOrEqual(frames + 1);

  for (const name of [...'plx', 'correct', ...'anet']) {
    await key(page, name).click();
    await expect(message(page)).toHaveText('Try 3 of 6');
  }
  expect((await motus(page)).entry).toBe('planet');
  await pressAll(page, ...Array(4).fill('Backspace'));
  expect((await motus(page)).entry).toBe('pl..et');

  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Fill only the gaps' }).click();
  await pressAll(page, 'Escape', 'a', 'n', 'Backspace');
  expect((await motus(page)).entry).toBe('plane.');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveAccessibleName(
    /T: not in the word.*T: right place/,
  );
});

test('a word outside the dictionary is marked, and forfeits the turn', async ({ page }) => {
  await startRound(page, 'Dictionary words only');
  await page.keyboard.type('plxxxt');
  await expect(message(page)).toContainText('Not in the dictionary');
  await expect(announcer(page)).toContainText('Not in the dictionary');
  await page.keyboard.press('Enter');
  await expect(message(page)).toHaveText('Turn lost: not in the dictionary.');
  await page.keyboard.type('pocket');
  await expect(message(page)).toHaveText('Try 2 of 6');
  await page.keyboard.press('Enter');
  expect((await motus(page)).rows).toEqual([
    { word: '', clues: '' },
    { word: 'pocket', clues: 'grrrgg' },
  ]);
});

test('the classic game can refuse an unknown word at no cost instead', async ({ page }) => {
  await startRound(page, 'Dictionary words only', 'Refuse unknown words');
  await guess(page, 'plxxxt');
  await expect(message(page)).toHaveText('Not in the dictionary. Try another word.');
  expect(await motus(page)).toMatchObject({ entry: 'plxxxt', rows: [] });
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(page.getByRole('switch', { name: 'Dictionary words only' })).not.toBeChecked();
});

test('a gamepad plays from the choice of language to the next round, on WebGL', async ({ page }) => {
  await withFullMotion(page);
  await useWords(page);
  // Without a graphics card, WebGL's cost is in its pixels.
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, '?renderer=webgl#/motus');
  const tap = await plugInGamepad(page);
  await tap('Down', 'Start');
  await settled(page);
  await tap('Down', 'A');
  await expect(page.getByRole('switch', { name: 'Solo parole del dizionario' })).toBeChecked();
  await tap('B', 'A', 'B', 'Start');
  expect(await motus(page)).toMatchObject({ status: 'paused', entry: 'p....t' });
  await tap('Start');
  for (const [from, to] of ['al', 'la', 'an', 'ne']) await tap(...route(from, to), 'A');
  await tap('Select');
  expect(await settled(page)).toMatchObject({ renderer: 'webgl', motus: { status: 'won' } });
  await tap('A');
  expect((await motus(page)).status).toBe('options');
});

test('a failed download says so, and can be tried again', async ({ page, pageErrors }) => {
  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ body: '<p>Sign in to this network' }),
  ];
  await page.route('**/words/fr.json', (route) => failures.shift()?.(route) ?? route.continue());
  await open(page, '#/motus/fr');
  for (let attempt = 0; attempt < 2; attempt++) {
    await expect(page.getByText('La liste de mots n’a pas pu être téléchargée')).toBeVisible();
    await page.keyboard.press('Enter');
    await settled(page);
  }
  expect((await motus(page)).status).toBe('options');
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});
