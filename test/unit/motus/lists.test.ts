import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import curation from '../../../scripts/words/curation.json';
import { fold, LANGUAGES, LENGTHS, spell } from '../../../src/motus/words';
import everyday from '../../data/motus/everyday.json';
import { buildLists, builtList } from './support';

const lists = { en: builtList('en'), fr: builtList('fr'), it: builtList('it') };

describe.each(LANGUAGES)('the %s list', (language) => {
  const { answers, accepted, spellings } = lists[language];
  const dictionary = new Set(accepted);

  test('is large, plain and free of repeats, and accepts its own answers', () => {
    expect(dictionary.size).toBeGreaterThanOrEqual(14_000);
    expect(answers.length).toBeGreaterThanOrEqual(1_500);
    expect([dictionary.size, new Set(answers).size]).toEqual([accepted.length, answers.length]);
    expect(accepted.filter((word) => !/^[a-z]{6}$/.test(word))).toEqual([]);
    expect(answers.filter((word) => !dictionary.has(word))).toEqual([]);
    expect(Object.values(spellings).map(fold)).toEqual(Object.keys(spellings));
  });

  test('accepts everyday words and refuses names and misspellings', () => {
    expect(everyday[language].accept.filter((word) => !dictionary.has(fold(word)))).toEqual([]);
    expect(everyday[language].reject.filter((word) => dictionary.has(word))).toEqual([]);
  });

  test.each(LENGTHS)('has 700 answers or more of %i letters, all accepted', (length) => {
    const list = builtList(language, length);
    const known = new Set(list.accepted);
    const plain = new RegExp(`^[a-z]{${length}}$`);
    expect(list.answers.length).toBeGreaterThanOrEqual(700);
    expect(list.accepted.filter((word) => !plain.test(word))).toEqual([]);
    expect(list.answers.filter((word) => !known.has(word))).toEqual([]);
  });

  test('has no people, slang, interjection or odd form among its answers at any length, and still accepts them', () => {
    const unfit = {
      en: 'knives wolves elves gunmen policemen women children larvae catholic gonna kinda hooray hello',
      fr: 'juives arabes hebreu juifs indienne chretiens musulmans mouise piaule thunes thune bagnole gonzesses ouille ouais resous sentis trahis garantis',
      it: 'sadico eroina ebrei ebrea arabi cinesi tedeschi musulmani sfigato cazzate evviva accidenti',
    }[language].split(' ');
    const all = LENGTHS.map((length) => builtList(language, length));
    expect(unfit.filter((word) => all[word.length - 5].answers.includes(word))).toEqual([]);
    expect(unfit.filter((word) => !all[word.length - 5].accepted.includes(word))).toEqual([]);
  });

  test('has no curated or naughty word among its answers', () => {
    const naughty = JSON.parse(readFileSync(`node_modules/naughty-words/${language}.json`, 'utf8'));
    const curated = Object.values(curation.notAnswers[language]).join(' ').split(' ');
    const banned = new Set([...naughty, ...curated].map(fold));
    const everyAnswer = LENGTHS.flatMap((length) => builtList(language, length).answers);
    expect(everyAnswer.filter((word) => banned.has(word))).toEqual([]);
  });

  test('ships with its licences', () => {
    const licence = { en: 'Kevin Atkinson', fr: 'Mozilla Public License', it: 'GNU GENERAL PUBLIC LICENSE' };
    const notice = readFileSync(`public/words/${language}.notice.txt`, 'utf8');
    expect(notice).toContain(licence[language]);
    expect(notice).toContain('naughty-words');
  });
});

test('English answers are British, and not plain plurals', () => {
  const among = (words) => words.split(' ').filter((word) => lists.en.answers.includes(word));
  expect(among('colour centre cheque center theater apples babies dishes')).toEqual([
    'colour',
    'centre',
    'cheque',
  ]);
});

test('French answers take infinitives and past participles, but no other verb forms', () => {
  const among = ['manger', 'tombee', 'mangez', 'voyait'].filter((word) => lists.fr.answers.includes(word));
  expect(among).toEqual(['manger', 'tombee']);
});

test('answers keep their accents for display', () => {
  expect([
    spell(lists.fr, 'gateau'),
    spell(lists.fr, 'oeuvre'),
    spell(lists.it, 'lunedi'),
    spell(lists.en, 'planet'),
  ]).toEqual(['gâteau', 'œuvre', 'lunedì', 'planet']);
});

test('guesses that are not answers keep their accents too', () => {
  const spelt = ['ecrira', 'batira', 'mangez', 'zzzzzz'].map((word) => spell(lists.fr, word));
  expect(spelt).toEqual(['écrira', 'bâtira', 'mangez', 'zzzzzz']);
  expect(lists.fr.accented.filter((word) => spell(lists.fr, fold(word)) !== word)).toEqual([]);
});

test('a second build writes nothing', () => {
  const written = () => LANGUAGES.map((language) => statSync(`public/words/${language}.json`).mtimeMs);
  const before = written();
  buildLists();
  expect(written()).toEqual(before);
});
