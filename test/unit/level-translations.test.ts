import { afterEach, describe, expect, test, vi } from 'vitest';
import { readTranslations, reconcile, textsToTranslate } from '../../scripts/build/read-translations';
import { createMazeWorld } from '../../src/maze/play';
import { loadMessages, setPageLanguage } from '../../src/messages/translate';
import { PACKS } from '../../src/packs/packs';
import { hasTranslations, loadTranslations, translationOf } from '../../src/packs/translations';
import { findEntry } from '../../src/saves/library';
import { listingsOf } from '../../src/saves/shelves';
import { Steps } from '../../src/scenes/hints/steps';
import { textsOf } from '../../src/scenes/maze/maze-texts';
import { firstLeg } from '../../src/solver/hints/leg';
import { markForeign, markLetter, unmarked } from '../../src/ui/mixed-text';

const FILES = readTranslations('levels');
/** A quarter more than the English may have. */
const LONGEST = 150;

const wordsIn = (text) => text.toLowerCase().split(/\P{L}+/u);
const visitTo = (id) => ({ entry: findEntry(id), maze: findEntry(id).maze });

async function turnTo(language) {
  await Promise.all([loadMessages('first', language), loadTranslations(language, 'rooms')]);
  setPageLanguage(language);
}

afterEach(() => {
  setPageLanguage('en');
  vi.unstubAllGlobals();
});

// First, while nothing has been fetched.
test('a download that fails leaves English, and is tried again', async () => {
  const { title } = findEntry('xor/2').maze;
  vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));
  await loadTranslations('it', 'xor');
  expect([hasTranslations('it', 'xor'), translationOf('it', 'xor/2', title)]).toEqual([false, undefined]);
  vi.unstubAllGlobals();
  await loadTranslations('it', 'xor');
  expect([hasTranslations('it', 'xor'), translationOf('it', 'xor/2', title)]).toEqual([true, 'Bassa marea']);
  expect([hasTranslations('it', 'rooms'), hasTranslations('fr', 'xor')]).toEqual([false, false]);
});

describe.each(FILES)('$path', (file) => {
  const { language, packId, entries, mazes } = file;
  const pairs = [...mazes].flatMap(([key, maze]) =>
    textsToTranslate(maze).map((english) => ({ key, maze, english, text: entries[key]?.[english] ?? '' })),
  );

  test('has every text and no other: run `npm run levels:translations` and fill the gaps', () => {
    const { missing, unused } = reconcile(file);
    expect({ missing, unused }).toEqual({ missing: [], unused: [] });
  });

  test('reaches the page whole', async () => {
    await loadTranslations(language, packId);
    for (const { key, english, text } of pairs)
      expect(translationOf(language, `${packId}/${key}`, english)?.replace(/\s/g, ' ')).toBe(text);
  });

  test('is short, and has no typewriter quotes', () => {
    expect(
      pairs
        .map(({ text }) => text)
        .filter((text) => text.replace(/[[\]]/g, '').length > LONGEST || /['"]/.test(text)),
    ).toEqual([]);
  });

  test('names the letters that the English names, in brackets', () => {
    for (const { english, text } of pairs) {
      const letters = [...english.matchAll(/\b(?:the|an?) ([a-z])\b(?!-)/gi)].map(([, letter]) =>
        letter.toLowerCase(),
      );
      for (const letter of letters) expect(text, english).toContain(`[${letter}]`);
    }
  });

  test('gives no word away in a title or a clue', () => {
    for (const [key, { title, words }] of mazes)
      for (const { spelling, clue } of words)
        for (const english of [title, clue].filter((text) => text && !wordsIn(text).includes(spelling)))
          expect(wordsIn(entries[key]?.[english] ?? ''), english).not.toContain(spelling);
  });
});

test('a changed English text has no translation, and leaves the old one unused', () => {
  const file = FILES.find(({ packId }) => packId === 'xor');
  const maze = file.mazes.get('2');
  const mazes = new Map(file.mazes).set('2', { ...maze, hint: 'Mind the fish.' });
  const { missing, unused } = reconcile({ ...file, mazes });
  expect(missing).toContain('2: Mind the fish.');
  expect(unused).toContain(`2: ${file.entries[2][maze.hint]}`);
});

test('no colour in the menu comes from a title, which changes with the language', () => {
  const plain = PACKS.filter(({ chapters }) => !chapters.some(({ material }) => material));
  expect(plain.flatMap(({ mazes }) => mazes).filter(({ hue }) => hue === null)).toEqual([]);
});

test('titles follow the page’s language, and the maze itself stays English', async () => {
  await turnTo('fr');
  expect(listingsOf('rooms')[6].title).toBe('Beau travail');
  expect(findEntry('rooms/7').maze.title).toBe('Nice Work');
  setPageLanguage('en');
  expect(listingsOf('rooms')[6].title).toBe('Nice Work');
});

test('letters, quoted English words and the texts of an earlier version are marked', async () => {
  await turnTo('fr');
  const visit = visitTo('rooms/61');
  const { shown, foreign } = textsOf(visit);
  expect(foreign).toBe('en');
  expect(shown(visit.maze.words[0].clue)).toContain(markForeign('good'));
  expect(shown('An earlier hint.')).toBe(markForeign('An earlier hint.'));
  const idea = shown(visit.maze.rooms[0].text);
  expect(idea).toContain(`le ${markLetter('v')} jusqu’au`);
  expect(unmarked(idea)).toContain('le v jusqu’au h,');
});

test('a friend’s maze keeps its own text, even if it is a copy of ours', async () => {
  await turnTo('fr');
  const { maze } = findEntry('rooms/7');
  for (const visit of [{ maze }, { maze, entry: { id: 'imported/7', set: 'imported', key: '7', maze } }]) {
    const { shown, foreign } = textsOf(visit);
    expect([shown(maze.title), foreign]).toEqual(['Nice Work', undefined]);
  }
});

test('a hint gives a word that has a clue only to a player of another language', () => {
  const { maze } = findEntry('rooms/2');
  const world = createMazeWorld(maze);
  const leg = firstLeg(world, maze.solution);
  expect([false, true].map((isForeign) => new Steps(world, isForeign).for(leg)[0])).toEqual(['idea', 'word']);
});
