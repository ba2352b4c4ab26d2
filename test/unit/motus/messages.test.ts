import { expect, test } from 'vitest';
import { motus } from '../../../src/messages/en/motus';
import { loadLanguage, setScreenLanguage, tOverScreen, translatorFor } from '../../../src/messages/languages';
import { cluesFor } from '../../../src/motus/clues';
import { LANGUAGES } from '../../../src/motus/words';

test.each(LANGUAGES)(
  'every message in %s can be worded from the values that the English one takes',
  async (language) => {
    await loadLanguage(language);
    for (const [id, english] of Object.entries(motus)) {
      const names = [...english.matchAll(/\{(\w+)[,}]/g)].map((match) => match[1]);
      for (const count of [0, 1, 2])
        expect(translatorFor(language)(id, Object.fromEntries(names.map((name) => [name, count])))).toMatch(
          /^[^{}#]+$/,
        );
    }
  },
);

test.each(LANGUAGES)('the example in %s shows a surplus copy of a letter in red', async (language) => {
  await loadLanguage(language);
  const [guess, answer] = ['guess', 'answer'].map((part) => translatorFor(language)(`motus.example.${part}`));
  const clues = cluesFor(guess, answer);
  expect([...guess].some((letter, place) => clues[place] === 'r' && answer.includes(letter))).toBe(true);
  expect(new Set(clues).size).toBe(3);
});

test.each([
  ['en', /Enter.*Backspace/],
  ['fr', /Entrée.*Retour arrière/],
  ['it', /Invio.*Backspace/],
])('the help in %s names the keys, and messages over Motus take its language', async (language, keys) => {
  await loadLanguage(language);
  setScreenLanguage(language);
  for (const id of ['motus.typing', 'motus.typingGaps']) expect(tOverScreen(id)).toMatch(keys);
  setScreenLanguage(null);
  expect(tOverScreen('motus.back')).toBe('Back');
});
