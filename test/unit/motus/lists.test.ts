import { readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import curation from '../../../scripts/words/curation.json';
import { fold, LANGUAGES, spell } from '../../../src/motus/words';
import everyday from '../../data/motus/everyday.json';
import { builtLists } from './support';

const lists = builtLists();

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

  test('has no curated or naughty word among its answers', () => {
    const naughty = JSON.parse(readFileSync(`node_modules/naughty-words/${language}.json`, 'utf8'));
    const curated = Object.values(curation.notAnswers[language]).join(' ').split(' ');
    const banned = new Set([...naughty, ...curated].map(fold));
    expect(answers.filter((word) => banned.has(word))).toEqual([]);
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

test('a second build writes nothing', () => {
  const written = () => LANGUAGES.map((language) => statSync(`public/words/${language}.json`).mtimeMs);
  const before = written();
  builtLists();
  expect(written()).toEqual(before);
});
