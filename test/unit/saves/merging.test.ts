import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { mergeChoices, mergeHeadline } from '../../../src/saves/backup-summary';
import { changeSettings, reloadSettings, settings } from '../../../src/saves/settings';
import { listingsOf } from '../../../src/saves/shelves';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();
afterEach(() => vi.useRealTimers());

function restore(text) {
  const merges = [];
  restoreBackup(text, (merge) => merges.push(merge));
  return [mergeHeadline(merges), ...mergeChoices(merges)];
}

test.each([
  ['this build', () => changeSettings({ muted: true })],
  [
    'the released build',
    () => stored.set('xorgramana/settings/', `{"version":1,"data":{"muted":true,"changedAt":${Date.now()}}}`),
  ],
])('a press of mute in %s does not cancel a backup’s settings', (_, mute) => {
  vi.setSystemTime('2040-01-01');
  mute();
  const backup = readFileSync('test/data/stored/backup-1.json', 'utf8');
  expect(restore(backup)).toEqual([
    expect.stringMatching(/^The backup is merged\. It brought .*1 maze/),
    'Settings from the backup: scrolling, view size, volume and keys.',
    'Settings that stay as you chose them here: mute.',
  ]);
  expect(settings()).toMatchObject({ muted: true, threshold: 2, volume: 0.5, keys: { map: ['k'] } });
  expect(restore(backup)[0]).toBe('The backup is merged. It held nothing new.');
});

test('each setting goes to the later choice, even if that was the default', () => {
  const choose = (time, change) => (vi.setSystemTime(time), changeSettings(change));
  choose(1000, { speed: 'fast' });
  choose(4000, { arrows: true });
  const backup = writeBackup();
  stored.clear();
  reloadSettings();
  choose(2000, { speed: 'normal', arrows: false });
  restoreBackup(backup);
  expect(settings()).toMatchObject({ speed: 'normal', arrows: true });
});

test('the summary says, by maze, which game goes on', () => {
  const [first, second] = listingsOf('xor');
  const game = (log, playedAt) => ({
    version: 1,
    data: { log, cursor: log.length, helped: [], status: 'playing', playedAt },
  });
  const key = ({ id, fingerprint }) => `game/${id}@${fingerprint}`;
  stored.set(`xorgramana/${key(first)}`, JSON.stringify(game('l', 1)));
  stored.set(`xorgramana/${key(second)}`, JSON.stringify(game('ss'.repeat(20), 9)));
  const records = { [key(first)]: game('ss'.repeat(50), 5), [key(second)]: game('ss', 5) };
  expect(restore(JSON.stringify({ format: 'xorgramana-backup', version: 1, records })).slice(1)).toEqual([
    expect.stringMatching(`^“${first.title}”: the backup’s game goes on, at move 100\\. .* move 1\\.$`),
    expect.stringMatching(`^“${second.title}”: the game here goes on, at move 40\\. .* move 2\\.$`),
  ]);
});
