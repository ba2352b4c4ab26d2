import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from './browser-storage';

const browser = fakeBrowser();
afterEach(() => vi.useRealTimers());

const NOTES = {
  name: 'notes',
  version: 1,
  schema: v.array(v.string()),
  merge: (here, incoming) => [...new Set([...here, ...incoming])],
};
const LARGE = 'x'.repeat(300_000);
const add = (tab, id, note, canWait = false) =>
  tab.updateRecord(NOTES, id, (notes) => [...(notes ?? []), note], { canWait });
const notes = (tab, id) =>
  tab
    .readRecord(NOTES, id)
    ?.filter((note) => note !== LARGE)
    .sort();

const keptMaze = (number, size) => ({
  version: 1,
  data: {
    maze: `title: Maze ${number}\nhint: ${'a'.repeat(size)}\ngrid:\n####\n#1>#\n####`,
    addedAt: number,
  },
});
const backupOf = (count, size) =>
  JSON.stringify({
    format: 'xorgramana-backup',
    version: 1,
    records: Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`imported/k${n}`, keptMaze(n, size)]),
    ),
  });

test('a backup near the limit survives a reload, and leaves room for moves', async () => {
  const backup = backupOf(200, 104_000);
  const tab = await browser.openTab();
  tab.assertBackupSize(backup.length, backup);
  tab.restoreBackup(backup);
  expect(await tab.flushStorage()).toEqual([]);
  expect(browser.used()).toBeLessThan(2_200_000);
  const reloaded = await browser.openTab();
  expect(reloaded.importedKeys()).toHaveLength(200);
  expect([...tab.troubles, ...reloaded.troubles]).toEqual([]);

  reloaded.restoreBackup(backupOf(220, 104_000));
  const own = reloaded.writeBackup();
  const bytes = Buffer.byteLength(own);
  expect(bytes).toBeGreaterThan(reloaded.MAX_BACKUP_BYTES);
  reloaded.assertBackupSize(bytes, own.slice(0, 64));
  expect(reloaded.restoreBackup(own)).toBe(220);
  expect(() => reloaded.assertBackupSize(bytes + 1, own.slice(0, 64))).toThrow('limit of 20 MB');
  expect(() => reloaded.assertBackupSize(bytes, backup.slice(0, 64))).toThrow('limit of 20 MB');
  await reloaded.flushStorage();
});

test('a backup of ours is read back even if storage holds records of a newer build', async () => {
  browser.local.set('xorgramana/wins/xor/1', '{"version":99,"data":"future"}');
  browser.local.set('xorgramana/novelty/', '{"version":1,"data":"unheard of"}');
  const tab = await browser.openTab();
  tab.changeSettings({ muted: true });
  const backup = tab.writeBackup();
  expect(backup).toMatch(/unheard of.*future/s);
  expect(tab.restoreBackup(backup)).toBe(1);
});

test('what is not stored is named at each import, and stored when there is room', async () => {
  const tab = await browser.openTab();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  browser.quota = 500_000;
  browser.refuses = ({ key }) => key.endsWith('k1');
  for (let round = 0; round < 2; round++) {
    tab.restoreBackup(backupOf(3, 600_000));
    expect(tab.recordNames(await tab.flushStorage())).toEqual(['The maze “Maze 1”']);
  }
  expect([tab.troubles, tab.importedKeys()]).toEqual([['unsaved'], ['k0', 'k1', 'k2']]);
  browser.refuses = () => false;
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  await vi.waitUntil(() => tab.isStored('xorgramana/imported/k1'), 30_000);
  expect((await browser.openTab()).importedKeys()).toEqual(['k0', 'k1', 'k2']);
});

test('a change or a removal lasts even if IndexedDB never hears of it', async () => {
  const tab = await browser.openTab();
  for (const id of ['changed', 'removed']) add(tab, id, LARGE, true);
  await tab.flushStorage();
  expect(browser.local.size).toBe(0);
  const { IDBObjectStore } = await import('fake-indexeddb');
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => undefined);
  tab.updateRecord(NOTES, 'changed', () => ['new']);
  tab.removeRecord(NOTES, 'removed');
  const reloaded = await browser.openTab();
  expect([reloaded.recordIds(NOTES), reloaded.readRecord(NOTES, 'changed')]).toEqual([['changed'], ['new']]);
});

test('storage that the released build filled is given room, and its open tab loses nothing', async () => {
  const released = (id, data) =>
    browser.local.set(`xorgramana/notes/${id}`, JSON.stringify({ version: 1, data }));
  for (let id = 0; id < 17; id++) released(id, [LARGE, 'old']);
  const tab = await browser.openTab();
  expect(browser.quota - browser.used()).toBeGreaterThan(250_000);
  const moved = tab.recordIds(NOTES).find((id) => !browser.local.has(`xorgramana/notes/${id}`));
  released(moved, ['later']);
  const reloaded = await browser.openTab();
  expect(reloaded.recordIds(NOTES)).toHaveLength(17);
  expect(notes(reloaded, moved)).toEqual(['later', 'old']);
});

test('without IndexedDB, bulk goes to localStorage while that has room', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const tab = await browser.openTab();
  add(tab, 'a', LARGE, true);
  expect([await tab.flushStorage(), [...browser.local.keys()]]).toEqual([[], ['xorgramana/notes/a']]);
});

test('whatever two tabs write, and wherever it goes, each has all of it in the end', async () => {
  const tabs = [await browser.openTab(), await browser.openTab()];
  const step = fc.record({
    tab: fc.nat(1),
    act: fc.constantFrom('move', 'move', 'bulk', 'flush', 'deliver', 'squeeze'),
  });
  const written = fc.sample(fc.array(step, { minLength: 8, maxLength: 16 }), { seed: 11, numRuns: 40 });
  const expected = [];
  for (const [id, steps] of written.entries()) {
    browser.quota = browser.used() + 2_000_000;
    const wanted = [];
    for (const [index, { tab, act }] of steps.entries()) {
      if (act === 'flush') await tabs[tab].flushStorage();
      else if (act === 'deliver') browser.deliver();
      else if (act === 'squeeze') browser.quota = browser.used();
      else {
        wanted.push(`note ${index}`);
        tabs[tab].updateRecord(
          NOTES,
          String(id),
          (stored) => NOTES.merge(stored ?? [], [wanted.at(-1), ...(act === 'bulk' ? [LARGE] : [])]),
          { canWait: act === 'bulk' },
        );
      }
    }
    for (const tab of tabs) expect(await tab.flushStorage()).toEqual([]);
    expected.push(wanted.sort());
  }
  browser.deliver();
  for (const tab of [await browser.openTab(), ...tabs]) {
    expect(expected.map((_, id) => notes(tab, String(id)) ?? [])).toEqual(expected);
    await tab.flushStorage();
    browser.deliver();
  }
});
