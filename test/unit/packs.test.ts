import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readPackFiles, readPacks } from '../../scripts/build/read-packs';
import { fingerprint } from '../../src/maze/fingerprint';
import { ENGLISH } from '../../src/messages/en';
import { chapterOf, PACKS } from '../../src/packs/packs';
import { entriesOf, entryAfter, findEntry } from '../../src/saves/library';

const maze = (title) => `; The secret\r\ntitle: ${title}\r\nsolution: rr\r\ngrid:\r\n#####\r\n#1.>#\r\n#####`;
const manifest = (fields) => JSON.stringify({ name: 'Rooms', blurb: 'Small.', order: 1, ...fields });

function levels(files) {
  const root = mkdtempSync(join(tmpdir(), 'levels-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

test('a folder and a manifest make a pack, and a folder alone does not', () => {
  const chapters = [
    { name: 'First', first: 1 },
    { name: 'Last', first: 100 },
  ];
  const root = levels({
    'rooms.pack.json': manifest({ chapters }),
    'rooms/100-c.maze': maze('C'),
    'rooms/99-b.maze': maze('B'),
    'daily/01-a.maze': maze('A'),
  });
  const [pack, ...others] = readPacks(root);
  expect(others).toEqual([]);
  expect(pack.mazes.map(({ key, title, par }) => [key, title, par, chapterOf(pack, key).name])).toEqual([
    ['99', 'B', 2, 'First'],
    ['100', 'C', 2, 'Last'],
  ]);
  expect(readPackFiles(join(root, 'rooms'))[0].text).not.toContain('secret');
});

test.each([
  [{ 'a.pack.json': manifest({ order: 'first' }), 'a/01-a.maze': maze('A') }, /a\.pack\.json.*order/s],
  [{ 'a.pack.json': manifest(), 'a/one.maze': maze('A') }, /one\.maze.*number/],
  [{ 'a.pack.json': manifest(), 'a/01-a.maze': maze('A'), 'a/1-b.maze': maze('B') }, /another maze/],
  [{ 'a.pack.json': manifest(), 'a/01-a.maze': 'grid:\n###' }, /01-a\.maze/],
])('a bad pack stops the build, and is named (%#)', (files, message) => {
  expect(() => readPacks(levels(files))).toThrow(message);
});

test.each(PACKS)('the menu’s summaries of $id agree with its mazes', (pack) => {
  const entries = entriesOf(pack.id);
  expect(entries.map(({ key, maze }) => [key, maze.title, fingerprint(maze), maze.solution.length])).toEqual(
    pack.mazes.map(({ key, title, fingerprint, par }) => [key, title, fingerprint, par]),
  );
  expect(entries.map(entryAfter)).toEqual([...entries.slice(1), null]);
  expect(findEntry(`${pack.id}/0`)).toBeNull();
  const wordings = [
    pack.name,
    pack.blurb,
    pack.footnote,
    pack.ending,
    ...pack.chapters.map(({ name }) => name),
  ];
  expect(wordings.filter((wording) => wording?.startsWith('pack.') && !(wording in ENGLISH))).toEqual([]);
});
