import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeReplay } from '../../../src/formats/maze-writer';
import { readMaze } from '../../../src/formats/read-maze';
import { fingerprint } from '../../../src/maze/fingerprint';
import { MAX_MOVE_LIST } from '../../../src/maze/moves';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { mendSwollenGames } from '../../../src/saves/mend';
import { standingOf } from '../../../src/saves/progress';
import { earlierVersionOf, mazeOfVersion } from '../../../src/saves/versions';
import { fakeStorage } from '../fake-storage';
import { HALL, ID, KEY, openTab, pacing, SOLUTION, VERSION_1_KEY } from './support';

const stored = fakeStorage();

const storeVersion1 = (log, cursor = log.length, helped = [], key = VERSION_1_KEY) =>
  stored.set(
    key,
    JSON.stringify({ version: 1, data: { log, cursor, helped, status: 'playing', playedAt: 5 } }),
  );

describe('watching', () => {
  test('and closing early returns to the last move', () => {
    const game = openTab();
    game.play(pacing(120));
    game.watch();
    game.seek(9);
    game.stopWatching();
    game.play('d');
    expect(openTab().moves).toBe(`${pacing(120)}d`);
  });

  test('then playing from an earlier move keeps the old line within reach after a reload', () => {
    const game = openTab();
    game.play(pacing(120));
    game.watch();
    game.seek(9);
    game.playFromHere();
    game.play('d');
    const reloaded = openTab();
    expect(reloaded.moves).toHaveLength(10);
    reloaded.resume(reloaded.linesAside[0]);
    expect(reloaded.moves).toBe(pacing(120));
  });

  test('a friend’s win leaves the game in hand untouched, and is no win', () => {
    const game = openTab();
    game.play('dr');
    game.watch({ moves: SOLUTION, isOwn: false });
    game.seek(4);
    expect([game.status, game.playFromHere()]).toEqual(['won', false]);
    game.stopWatching();
    expect([game.own, openTab().moves]).toMatchObject([{ moves: 'dr', isHelped: false }, 'dr']);
    expect(standingOf(ID, HALL).best).toBeNull();
  });

  test('then pasting a winning list is a win, with help', () => {
    const game = openTab();
    game.watch({ moves: SOLUTION, isOwn: false });
    game.seek(4);
    game.play(SOLUTION, 'list');
    expect(standingOf(ID, HALL).best).toMatchObject({ moves: SOLUTION, helped: true });
  });
});

describe('help follows its line', () => {
  test('a hint in an attempt that was undone marks neither the first attempt nor a later one', () => {
    const game = openTab();
    game.play('rlr');
    game.restart();
    game.markHelped();
    game.undo();
    game.play('rrd');
    expect(standingOf(ID, HALL).best.helped).toBe(false);
    openTab().play(SOLUTION);
    expect(standingOf(ID, HALL)).toMatchObject({ best: { moves: SOLUTION }, hasMedal: true });
  });

  test('undoing a restart and making it again keeps the mark', () => {
    const game = openTab();
    game.play('r');
    game.restart();
    game.markHelped();
    game.undo();
    game.restart();
    expect(game.own.isHelped).toBe(true);
  });

  test('a helped line that was set aside is still helped when it is taken up', () => {
    const game = openTab();
    game.play('d');
    game.restart();
    game.markHelped();
    game.play('rr');
    for (let count = 0; count < 3; count++) game.undo();
    game.play('r');
    game.restart();
    expect(game.own.isHelped).toBe(false);
    game.resume(game.linesAside[0]);
    game.play('rd');
    expect(standingOf(ID, HALL)).toMatchObject({ best: { helped: true }, hasMedal: false });
  });
});

test('one undo takes back all that a hint showed, and no more', () => {
  const game = openTab();
  game.play('d');
  for (const move of 'urr') game.play(move, 'hint');
  game.endShowing();
  game.play('l');
  const undone = [1, 2, 3].map(() => game.undo() && game.moves);
  expect(undone).toEqual(['durr', 'd', '']);
});

describe('a save grows with the moves', () => {
  test('when two tabs move in turn', () => {
    const tabs = [openTab(), openTab()];
    tabs[0].play('rl');
    const atFirst = stored.get(KEY).length;
    [...pacing(200)].forEach((move, index) => tabs[index % 2].play(move));
    expect(openTab().moves).toBe(pacing(202));
    expect(stored.get(KEY).length - atFirst).toBeLessThan(210);
  });

  test('when every step of a long game is first tried another way', () => {
    const sizeAfter = (steps) => {
      stored.clear();
      const game = openTab();
      for (const move of pacing(steps)) {
        game.play('d');
        game.undo();
        game.play(move);
      }
      expect(openTab().linesAside).toHaveLength(steps);
      return stored.get(KEY).length;
    };
    expect(sizeAfter(400) / sizeAfter(200)).toBeLessThan(2.1);
  });
});

test('a game stops at the longest move list, which can be saved and read', () => {
  const game = openTab();
  expect(game.play(pacing(MAX_MOVE_LIST + 2), 'list')).toBe(MAX_MOVE_LIST);
  expect([game.isFull, game.play('r')]).toEqual([true, 0]);
  expect(readMaze(writeReplay(HALL, game.moves, ID)).maze.solution).toHaveLength(MAX_MOVE_LIST);
});

describe('a backup', () => {
  test('at move 100 goes on in place of a later single step, which is set aside', async () => {
    openTab().play(pacing(100));
    const backup = await writeBackup();
    stored.clear();
    openTab().play('d');
    await restoreBackup(backup);
    const game = openTab();
    expect([game.moves, game.linesAside.map(({ moves }) => moves)]).toEqual([pacing(100), ['d']]);
  });

  test('of a game that has since been restarted does not wind it back', async () => {
    const game = openTab();
    game.play(pacing(100));
    const backup = await writeBackup();
    game.restart();
    game.play('d');
    await restoreBackup(backup);
    expect(openTab().moves).toBe('d');
  });
});

describe('a stored game', () => {
  test('of version 1 opens with its attempts, its redo and its help', () => {
    storeVersion1('drRrlrRd', 5, [1]);
    const game = openTab();
    expect(game.own).toMatchObject({ moves: 'rl', line: 'rlr', isHelped: true });
    for (let count = 0; count < 3; count++) game.redo();
    expect(game.own).toMatchObject({ moves: 'd', isHelped: false });
    for (let count = 0; count < 6; count++) game.undo();
    expect(game.own).toMatchObject({ moves: 'dr', isHelped: false });
  });

  test('that two tabs swelled is mended without being opened, and keeps every line', () => {
    let [first, second] = ['rl', 'du'];
    for (let turn = 0; turn < 20; turn++)
      [first, second] = [second, `${second}R${first}${turn % 2 ? 'du' : 'rl'}`];
    storeVersion1(second);
    expect(stored.get(VERSION_1_KEY).length).toBeGreaterThan(50_000);
    mendSwollenGames();
    expect(stored.get(KEY).length).toBeLessThan(2000);
    const { attempts } = JSON.parse(stored.get(KEY)).data;
    expect(new Set(attempts.map(({ moves }) => moves))).toEqual(new Set(second.split('R')));
    expect(openTab().moves).toBe(second.split('R').at(-1));
  });

  test('of version 2 opens whole', () => {
    stored.set(KEY, readFileSync('test/data/stored/game-2.json', 'utf8'));
    const game = openTab();
    expect(game.own).toMatchObject({ moves: 'r', line: 'rd', isHelped: true });
    expect(game.linesAside).toMatchObject([
      { moves: 'rlrl', helped: false },
      { moves: 'rldu', helped: false },
    ]);
  });
});

describe('a redrawn maze', () => {
  const redrawn = { ...HALL, grid: ['######', '#1#..#', '#...>#', '######'] };

  test('leaves the game under way on its own version, until the new one is started', async () => {
    openTab().play('rr');
    const version = fingerprint(HALL);
    expect(earlierVersionOf(ID, redrawn)).toEqual({ version, isLatest: true });
    expect(await mazeOfVersion(ID, version)).toEqual(HALL);
    stored.set(KEY, stored.get(KEY).replace(/"playedAt":\d+/, '"playedAt":1'));
    openTab(redrawn).touch();
    expect(earlierVersionOf(ID, redrawn)).toEqual({ version, isLatest: false });
    openTab().play('rd');
    expect(earlierVersionOf(ID, redrawn)).toBeNull();
  });

  test('is found for a game of version 1, which holds only a fingerprint', async () => {
    const archive = JSON.parse(readFileSync('levels/archive/version-1.json', 'utf8'));
    expect(Object.keys(archive)).toHaveLength(
      readdirSync('levels/xor').length + readdirSync('levels/xorgramana').length,
    );
    for (const version of Object.keys(archive)) {
      storeVersion1('r', 1, [], `xorgramana/game/${ID}@${version}`);
      expect(fingerprint(await mazeOfVersion(ID, version))).toBe(version);
    }
    expect(await mazeOfVersion(ID, 'unknown')).toBeNull();
  });
});
