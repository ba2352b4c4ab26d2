import { expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { fakeStorage } from '../fake-storage';
import { KEY, openTab, VERSION_1_KEY } from '../game/support';

const stored = fakeStorage();

let clock = 1_900_000_000_000;

/** As the released build saves a move. It would store nothing if it found a later version under its key. */
function saveInReleasedTab(log) {
  expect(JSON.parse(stored.get(VERSION_1_KEY) ?? '{"version":1}').version).toBe(1);
  const data = { log, cursor: log.length, helped: [], status: 'playing', playedAt: clock++ };
  stored.set(VERSION_1_KEY, JSON.stringify({ version: 1, data }));
}

test('a tab of the released build and a new one both go on saving the same maze', () => {
  saveInReleasedTab('r');
  openTab().play('d');
  let log = 'rr';
  for (const move of 'rl'.repeat(30)) {
    saveInReleasedTab((log += move));
    expect(openTab().moves).toBe(log);
  }
  expect([...stored.keys()]).toEqual([KEY]);
  expect(stored.get(KEY).length).toBeLessThan(600);

  saveInReleasedTab((log += 'r'));
  const backup = writeBackup();
  stored.clear();
  expect(restoreBackup(backup)).toBe(1);
  const { attempts, aside } = JSON.parse(stored.get(KEY)).data;
  expect([...attempts, ...aside].map(({ moves }) => moves)).toEqual([log, 'rd']);
});
