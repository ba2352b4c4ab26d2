import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emptyMaze } from '../../../src/editor/grid';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { listDrafts, removeDraft, saveDraft, startDraft } from '../../../src/saves/drafts';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();

const titled = (title: string) => ({ ...emptyMaze(5, 5), title });
const titles = () => listDrafts().map(({ maze }) => maze.title);

test('an unfinished draft of version 1 opens whole', () => {
  const sample = readFileSync('test/data/stored/drafts-1.json', 'utf8');
  stored.set('xorgramana/drafts/old', sample);
  const [draft] = JSON.parse(sample).data;
  expect(listDrafts()).toEqual([{ ...draft, maze: { ...draft.maze, rooms: [] }, id: 'old' }]);
});

test('an edit replaces its draft, and the latest comes first', () => {
  const first = saveDraft(titled('a'), null);
  const second = saveDraft(titled('b'), null);
  saveDraft(titled('a2'), first);
  expect(titles()).toEqual(['a2', 'b']);
  removeDraft(second);
  expect([titles(), stored.size]).toEqual([['a2'], 1]);
});

test('two tabs that edit one draft keep a version each', () => {
  const shared = saveDraft(titled('a'), null);
  const left = saveDraft(titled('left'), shared);
  const right = saveDraft(titled('right'), shared);
  saveDraft(titled('left again'), left);
  expect(titles()).toEqual(['left again', 'right']);
  removeDraft(right);
  expect(titles()).toEqual(['left again']);
});

test('a backup adds its version beside the one here, once', () => {
  const draft = saveDraft(titled('then'), null);
  const backup = writeBackup();
  restoreBackup(backup);
  expect(titles()).toEqual(['then']);
  saveDraft(titled('now'), draft);
  restoreBackup(backup);
  restoreBackup(backup);
  expect(titles()).toEqual(['now', 'then']);
});

test('a copy that was never edited is used again, and one that was is left alone', () => {
  startDraft(titled('a'));
  const copy = startDraft(titled('a'));
  expect(titles()).toEqual(['a']);
  saveDraft(titled('mine'), copy);
  startDraft(titled('a'));
  expect(titles()).toEqual(['a', 'mine']);
});

test('a draft with ragged rows is set aside', () => {
  saveDraft({ ...titled('a'), grid: ['###', '####', '###'] }, null);
  expect(titles()).toEqual([]);
  expect([...stored.keys()]).toEqual([expect.stringMatching(/^xorgramana-damaged\/drafts/)]);
});
