import { readdirSync, readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { afterEach, expect, test } from 'vitest';
import { SOURCES } from '../../src/messages/catalogues';
import { ENGLISH } from '../../src/messages/en';
import { firstKnown, MESSAGE_LANGUAGES } from '../../src/messages/locales';
import { PARTS } from '../../src/messages/parts';
import { listOf, loadMessages, setPageLanguage, t } from '../../src/messages/translate';
import { theObject } from '../../src/messages/describe';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path));

/** The values that a message takes, and the cases that it tells apart. Throws if it is not valid. */
function argumentsOf(message) {
  const SELECT = 1;
  const namesIn = (parts) =>
    (Array.isArray(parts) ? parts : []).filter(Array.isArray).flatMap(([name, type, branches = {}]) => [
      // `namesOf` gives both, and each language picks.
      name === 'object' ? 'name' : name,
      ...(type === SELECT && name !== 'id' ? Object.keys(branches).map((key) => `${name}=${key}`) : []),
      ...Object.values(branches).flatMap(namesIn),
    ]);
  return [...new Set(namesIn(compile(message)))].sort();
}

async function speak(language) {
  await Promise.all(PARTS.map((part) => loadMessages(part, language)));
  setPageLanguage(language);
}

afterEach(() => setPageLanguage('en'));

test.each([
  ['en', 'Played 0 moves. Played 1 move. Played 10,000 moves.', 'the exit, the doll and the blue shield'],
  ['fr', '0 coup joué. 1 coup joué. 10\u202f000 coups joués.', 'la sortie, la poupée et le bouclier bleu'],
  ['it', '0 mosse giocate. 1 mossa giocata. 10.000 mosse giocate.', 'l’uscita, la bambola e lo scudo blu'],
])('plurals, numbers, articles and lists are those of %s', async (language, plurals, list) => {
  await speak(language);
  expect([0, 1, 10_000].map((moves) => t('play.paste.played', { moves })).join(' ')).toBe(plurals);
  expect(listOf([...'>o1'].map((glyph) => theObject(glyph, 'xor')))).toBe(list);
});

test('French punctuation never starts a line, and a player’s own text is left alone', async () => {
  await speak('fr');
  expect(t('menu.removeQuestion', { title: 'a ? b' })).toBe('Retirer «\u202fa ? b\u202f»\u202f?');
});

test('the language is the first of the browser’s that the game has', () => {
  const choices = [['fry', 'de', 'IT-ch', 'en'], ['', 'fr'], ['de'], []];
  expect(choices.map((tags) => firstKnown(tags, MESSAGE_LANGUAGES))).toEqual(['it', 'fr', 'en', 'en']);
});

test.each(MESSAGE_LANGUAGES.slice(1))(
  '%s has every message, no other, and the same arguments',
  (language) => {
    const shapeOf = (catalogue) =>
      Object.fromEntries(Object.entries(catalogue).map(([id, message]) => [id, argumentsOf(message)]));
    expect(shapeOf(SOURCES[language])).toEqual(shapeOf(ENGLISH));
    // ICU takes a straight apostrophe before a brace as an escape.
    expect(Object.values(SOURCES[language]).filter((message) => /['“”]/.test(message))).toEqual([]);
  },
);

test('no message is unused, and none is written twice', () => {
  const read = (paths) => paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  const isCatalogue = (path) => /messages\/\w+\//.test(path);
  const sources = [
    ...filesIn('src', /\.ts$/).filter((path) => !isCatalogue(path)),
    ...filesIn('levels', /pack\.json$/),
  ];
  const source = read([...sources, 'index.html']);
  // An id may be put together, as in `play.action.${action}`.
  const patterns = [...source.matchAll(/`([a-z]\w*\.[\w.]*\$\{[^`]*)`/gi)].map(
    ([, template]) => new RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{[^}]*\}/g, '.+')}$`),
  );
  const mentioned = new Set(source.match(/[\w-]+(\.[\w-]+)+/g));
  const isUsed = (id) => mentioned.has(id) || patterns.some((pattern) => pattern.test(id));
  expect(Object.keys(ENGLISH).filter((id) => !isUsed(id))).toEqual([]);

  const written = [...read(filesIn('src/messages/en', /\.ts$/)).matchAll(/^ {2}'([\w.-]+)':/gm)].map(
    ([, id]) => id,
  );
  expect(written.filter((id, index) => written.indexOf(id) !== index)).toEqual([]);
});
