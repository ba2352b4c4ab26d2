import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLink, writeLink } from '../../../src/formats/link';
import { readMaze } from '../../../src/formats/read-maze';
import { readPack } from '../../../src/formats/read-pack';
import { MAX_FILE_BYTES } from '../../../src/formats/text';
import { flushStorage } from '../../../src/platform/storage';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { listGroups } from '../../../src/saves/groups';
import { forgetMaze, importedId, importedMaze, keepMaze } from '../../../src/saves/imported';
import { forgetGroup } from '../../../src/saves/kept';
import { entriesOf, entryAfter } from '../../../src/saves/library';
import { recordWin, standingOf } from '../../../src/saves/progress';
import { keptState, receiveMaze } from '../../../src/saves/shared-maze';
import { listingsOf } from '../../../src/saves/shelves';
import { shelve } from '../../../src/scenes/files/shelving';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();

const hall = (title, length = 2, head = '') =>
  `title: ${title}\n${head}\ngrid:\n${'#'.repeat(length + 3)}\n#1${'.'.repeat(length - 1)}>#\n${'#'.repeat(length + 3)}\n`;
const maze = (fields = {}) => ({ ...readMaze(hall('Hall')).maze, ...fields });
const open = (text) => shelve(readPack(text, 'set.maze'));
const pars = () => listingsOf('imported').map(({ par }) => par);
const viaLink = (sent, replay) => receiveMaze(readLink(writeLink(sent, replay)));
const released = (text) => JSON.stringify({ version: 1, data: { maze: text, addedAt: 1 } });

describe('par', () => {
  test('is never a replay, in a link or a file', () => {
    expect(viaLink(maze(), 'rlrr').maze.solution).toBe('');
    open(`replay: 1\n${hall('Hall', 2, 'solution: rlrr')}`);
    expect(pars()).toEqual([null]);
    keepMaze(maze({ solution: 'rr' }));
    open(`replay: 1\n${hall('Hall', 2, 'solution: rlrr')}`);
    const shared = viaLink(maze(), 'rlrr');
    expect([pars(), shared.maze.solution, keptState(shared)]).toEqual([[2], 'rr', 'current']);
  });

  test('only improves, by a file or by a backup', () => {
    const seen = ['r', 'rlrlrr', 'rlrr', '', 'rlrlrr', 'l'].map((solution) => {
      keepMaze(maze({ solution }));
      return pars()[0];
    });
    expect(seen).toEqual([null, 6, 4, 4, 4, 4]);
    const slower = writeBackup();
    keepMaze(maze({ solution: 'rr' }));
    const faster = writeBackup();
    stored.clear();
    for (const backup of [slower, faster, slower]) restoreBackup(backup);
    expect(pars()).toEqual([2]);
  });

  test('is not a solution that fails, in a maze that the released build kept', () => {
    stored.set('xorgramana/imported/old', released(hall('Stale', 2, 'solution: rlrl')));
    const [{ id, maze }] = entriesOf('imported');
    recordWin(id, maze, 'rr', false);
    expect([pars(), standingOf(id, maze).hasMedal]).toEqual([[null], false]);
  });

  test('is not taken on a backup’s word', () => {
    keepMaze(maze({ solution: 'rr' }));
    const backup = writeBackup().replace('"par": 2', '"par": 50');
    expect(backup).toContain('"par": 50');
    stored.clear();
    restoreBackup(backup);
    expect(pars()).toEqual([2]);
  });
});

test.each([
  { title: 'Great Hall' },
  { author: 'Someone' },
  { hint: 'Go right.' },
  { tips: [{ from: { x: 1, y: 1 }, to: { x: 2, y: 1 }, text: 'Right.' }] },
])('a link corrected with %j updates the kept maze, and its progress stays', (correction) => {
  const key = keepMaze(maze({ solution: 'rr' }));
  recordWin(importedId(key), maze(), 'rr', false);
  const shared = viaLink(maze(correction));
  expect([shared.key, keptState(shared)]).toEqual([key, 'outdated']);
  keepMaze(shared.maze, shared.key);
  expect(keptState(viaLink(maze(correction)))).toBe('current');
  expect(keepMaze(maze(correction))).toBe(key);
  expect(entriesOf('imported')).toMatchObject([{ key, maze: correction }]);
  expect(standingOf(importedId(key), importedMaze(key)).hasMedal).toBe(true);
});

test('a maze just under 1 MB opens after being kept, even if the released build set it aside', async () => {
  const text = hall('Big', 2, `hint: ${'a'.repeat(MAX_FILE_BYTES - hall('Big', 2, 'hint: ').length)}`);
  const [id] = open(text);
  await flushStorage();
  const [[key, record]] = stored;
  expect(JSON.parse(record).data.maze.length).toBeGreaterThan(MAX_FILE_BYTES);
  expect(entriesOf('imported')).toMatchObject([{ id, maze: { title: 'Big' } }]);

  stored.clear();
  stored.set(`${key.replace('/', '-damaged/')}#1`, released(JSON.parse(record).data.maze));
  expect(entriesOf('imported')).toMatchObject([{ id }]);
  await flushStorage();
  expect([...stored.keys()]).toEqual([key]);
});

describe('a file of several mazes', () => {
  const pack = (name, ...mazes) =>
    `pack: ${name}\n${mazes.map(([title, length]) => hall(title, length)).join('\n')}`;
  const shelf = () =>
    listingsOf('imported').map(({ group, number, title }) => [group?.name, number, title].join(' ').trim());

  test('is a group with its own order, progress and next maze', () => {
    const [single] = open(hall('A', 2));
    recordWin(single, maze(), 'rr', false);
    open(pack('One', ['B', 3], ['A', 2], ['A', 2]));
    open(pack('One', ['Z', 9]));
    expect(shelf()).toEqual(['A', 'One 1 B', 'One 2 A', 'One 3 A', 'One 1 Z']);
    const entries = entriesOf('imported');
    expect(entries.map(entryAfter)).toEqual([null, entries[2], entries[3], null, null]);
    expect(entries.filter(({ id, maze }) => standingOf(id, maze).best)).toEqual([entries[0]]);
  });

  test('keeps its progress in a new edition, and loses no maze', () => {
    const [a] = open(pack('One', ['A', 2], ['B', 3]));
    expect(open(pack('One', ['C', 4], ['Renamed', 2]))[1]).toBe(a);
    expect(shelf()).toEqual(['B', 'One 1 C', 'One 2 Renamed']);
  });

  test('is in the backup, and goes whole when it is removed', () => {
    const [a] = open(pack('One', ['A', 2], ['B', 3]));
    recordWin(a, maze(), 'rr', false);
    const backup = writeBackup();
    forgetGroup(listGroups()[0]);
    expect(stored.size).toBe(0);
    for (const text of [backup, readFileSync('test/data/stored/backup-1-group.json', 'utf8')]) {
      restoreBackup(text);
      expect(shelf()).toEqual(['One 1 A', 'One 2 B']);
      expect(standingOf(a, maze()).best.moves).toBe('rr');
      for (const { key } of listingsOf('imported')) forgetMaze(key);
      expect(stored.size).toBe(0);
    }
  });
});
