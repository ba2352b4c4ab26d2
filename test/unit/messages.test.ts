import { readdirSync, readFileSync } from 'node:fs';
import compile from 'icu-minify/compile';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/messages/en';
import { FRENCH } from '../../src/messages/fr';
import { ITALIAN } from '../../src/messages/it';
import { t } from '../../src/messages/translate';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name}`.replaceAll('\\', '/'))
    .filter((path) => pattern.test(path));

/** The names of the values that a message takes. Throws if it is not valid. */
function argumentsOf(message) {
  const namesIn = (parts) =>
    (Array.isArray(parts) ? parts : [])
      .filter(Array.isArray)
      .flatMap(([name, , branches]) => [name, ...Object.values(branches ?? {}).flatMap(namesIn)]);
  return new Set(namesIn(compile(message)));
}

test('plurals are real', () => {
  expect([1, 2, 1000].map((moves) => t('play.paste.played', { moves }))).toEqual([
    'Played 1 move.',
    'Played 2 moves.',
    'Played 1,000 moves.',
  ]);
});

test('every message is valid, and a translation takes no value that the English is not given', () => {
  const known = new Map(Object.entries(ENGLISH).map(([id, message]) => [id, argumentsOf(message)]));
  const faults = [FRENCH, ITALIAN].flatMap((catalogue) =>
    Object.entries(catalogue).flatMap(([id, message]) =>
      [...argumentsOf(message)].filter((name) => !known.get(id)?.has(name)).map((name) => `${id}: ${name}`),
    ),
  );
  expect(faults).toEqual([]);
});

test('no message is unused, and none is written twice', () => {
  const read = (paths) => paths.map((path) => readFileSync(path, 'utf8')).join('\n');
  const isCatalogue = (path) => /messages\/(en|fr|it)\//.test(path);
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
