import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { readRecord } from '../../../src/platform/records';
import { BackupError, restoreBackup, writeBackup } from '../../../src/saves/backup';
import { gameId, GAMES, loadGame } from '../../../src/saves/games';
import { entriesOf } from '../../../src/saves/library';
import { recordWin, standingOf } from '../../../src/saves/progress';
import { settings } from '../../../src/saves/settings';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();

const sample = (name) => readFileSync(`test/data/stored/${name}`, 'utf8');
const maze = readMaze('solution: rr\ngrid:\n#####\n#1.>#\n#####').maze;

describe('version 1', () => {
  test('of the backup, with settings, wins, games and an imported maze, opens whole', () => {
    expect(restoreBackup(sample('backup-1.json'))).toBe(4);
    expect(settings()).toMatchObject({
      threshold: 2,
      viewSize: 'classic',
      volume: 0.5,
      keys: { map: ['k'] },
    });
    const [entry] = entriesOf('imported');
    expect(entry.maze.title).toBe('Cat Flap');
    expect(standingOf(entry.id, entry.maze)).toMatchObject({
      best: { moves: 'rdurrdluldrrrdlrurr' },
      isBestOutdated: false,
      hasMedal: true,
    });
    expect(loadGame(gameId(entry.id, entry.maze))).toMatchObject({
      attempts: [
        { moves: 'rdurrdluldrrrdlrurr', helped: false },
        { moves: 'rdu', helped: true },
      ],
      attempt: 1,
      cursor: 2,
    });
  });

  test('of the replay file opens whole', () => {
    const { maze, replay } = readMaze(sample('replay-1.replay'));
    expect([maze.title, maze.solution, replay]).toEqual(['Cat Flap', 'rdurrd', { origin: 'xorgramana/2' }]);
  });
});

describe('a backup', () => {
  test('merges without losing a better win, and merging twice changes nothing more', () => {
    recordWin('xor/1', maze, 'rlrr', false);
    recordWin('xor/2', maze, 'rr', false);
    const backup = writeBackup();
    stored.clear();
    recordWin('xor/1', maze, 'rr', false);
    recordWin('xor/3', maze, 'rlrr', false);
    restoreBackup(backup);
    expect([1, 2, 3].map((number) => standingOf(`xor/${number}`, maze).best.moves)).toEqual([
      'rr',
      'rr',
      'rlrr',
    ]);
    const once = writeBackup();
    restoreBackup(backup);
    expect(writeBackup()).toBe(once);
  });

  test.each([
    ['cut short', (text) => text.slice(0, -40), /cut short/],
    ['of another program', () => '{"a": 1}', /not a XorGramana backup/],
    ['from a newer version', (text) => text.replace('"version": 1', '"version": 2'), /newer version/],
    [
      'with one bad record',
      (text) => text.replace('"cursor": 22', '"cursor": 99'),
      /record "game.* is damaged/,
    ],
    ['with a maze that cannot be read', (text) => text.replaceAll('>', '.'), /record "imported.* is damaged/],
  ])('%s changes nothing', (_name, spoil, message) => {
    const restore = () => restoreBackup(spoil(sample('backup-1.json')));
    expect(restore).toThrow(BackupError);
    expect(restore).toThrow(message);
    expect(stored.size).toBe(0);
  });
});

test('a helped win is marked, earns no medal, and does not displace one that did', () => {
  recordWin('xor/1', maze, 'rr', true);
  expect(standingOf('xor/1', maze)).toMatchObject({ best: { helped: true }, hasMedal: false });
  recordWin('xor/1', maze, 'rr', false);
  recordWin('xor/1', maze, 'rr', true);
  expect(standingOf('xor/1', maze)).toMatchObject({ best: { helped: false }, hasMedal: true });
});

test('an older record is migrated, and a newer one is left exactly as it is', () => {
  stored.set(
    'xorgramana/game/old',
    '{"version":1,"data":{"log":"r","cursor":1,"helped":[],"status":"playing","playedAt":1}}',
  );
  expect(readRecord(GAMES, 'old')).toMatchObject({ attempts: [{ moves: 'r', helped: false }] });

  stored.set('xorgramana/wins/xor/9', '{"version":7,"data":"future"}');
  recordWin('xor/9', maze, 'rr', false);
  expect(stored.get('xorgramana/wins/xor/9')).toBe('{"version":7,"data":"future"}');
});
