import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLines } from '../../../src/game/history';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { tryMoves } from '../../../src/maze/trial';
import { readRecord } from '../../../src/platform/records';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { unpackHistory } from '../../../src/saves/game-format';
import { gameId, loadGame } from '../../../src/saves/games';
import { WINS } from '../../../src/saves/progress';
import { seeded } from '../arbitraries';
import { fakeStorage } from '../fake-storage';
import { HALL, ID, KEY, openTab } from './support';

const stored = fakeStorage();

/** What the player has done on one device, noted from outside the game. */
const newMemory = () => ({ lines: [], wins: [], effort: 0 });

class Player {
  tabs = [openTab(), openTab()];
  memory = newMemory();
  backups = [];
  /** Every line that was ever in play with its mark, on any device. */
  marks = [];

  /** Runs a command that may change the player's game. `expectMark` gives the mark that must follow, if it is known. */
  act(tab, effort, run, expectMark) {
    const game = this.tabs[tab];
    const save = stored.get(KEY);
    let before = game.own;
    const stop = game.caughtUp.listen(() => (before = game.own));
    run(game);
    stop();
    const { own } = game;
    const mark = expectMark(before, own);
    if (mark !== undefined) expect(own.isHelped).toBe(mark);
    else this.expectKnown(own);
    if (stored.get(KEY) === save) return;
    // Help on a line marks all of it, so its earlier copies need no longer be found unmarked.
    if (own.isHelped && !before.isHelped && mark)
      for (const line of this.memory.lines) line.mayBeMarked ||= before.line.startsWith(line.moves);
    this.marks.push(own);
    this.memory.lines.push({ moves: own.line, helped: own.isHelped });
    this.memory.effort += effort;
    if (own.status === 'won') this.memory.wins.push({ moves: own.moves, helped: own.isHelped });
  }

  /** Coming back to a line finds it with a mark that it has had. */
  expectKnown({ line, isHelped }) {
    if (line !== '' || isHelped)
      expect(this.marks.some((own) => own.line.startsWith(line) && own.isHelped === isHelped)).toBe(true);
  }

  check() {
    const saved = loadGame(gameId(ID, HALL));
    const lines = saved ? allLines(unpackHistory(saved)) : [];
    const isStored = ({ moves, helped, mayBeMarked }) =>
      moves === '' ||
      lines.some((line) => line.moves.startsWith(moves) && (line.helped === helped || mayBeMarked));
    expect(this.memory.lines.filter((line) => !isStored(line))).toEqual([]);

    const wins = readRecord(WINS, ID) ?? [];
    const isKept = (won) =>
      wins.some((win) => win.moves.length <= won.moves.length && (won.helped || !win.helped));
    const isTrue = (win) =>
      this.memory.wins.some((won) => won.moves === win.moves && won.helped === win.helped);
    expect(this.memory.wins.filter((won) => !isKept(won))).toEqual([]);
    expect(wins.filter((win) => !isTrue(win))).toEqual([]);

    expect((stored.get(KEY) ?? '').length).toBeLessThan(400 + this.memory.effort);
    for (const game of this.tabs) {
      const world = createMazeWorld(HALL);
      playAll(world, game.moves);
      expect(game.world.memory.join()).toBe(world.memory.join());
    }
  }
}

/** The most characters that one more line may take in a save, besides its moves. */
const LINE = 80;
const same = (before) => before.isHelped;
const known = () => undefined;
const accepted = (list) => tryMoves(createMazeWorld(HALL), list).moves;

const COMMANDS = {
  move(player, { tab, list }) {
    for (const move of list) player.act(tab, 1 + LINE, (game) => game.play(move), same);
  },
  undo(player, { tab, count }) {
    for (let step = 0; step <= count; step++)
      player.act(
        tab,
        0,
        (game) => game.undo(),
        (before) => (before.moves ? before.isHelped : undefined),
      );
  },
  redo: (player, { tab }) =>
    player.act(
      tab,
      0,
      (game) => game.redo(),
      (before) => (before.moves === before.line ? undefined : before.isHelped),
    ),
  restart: (player, { tab }) =>
    player.act(
      tab,
      2 * LINE,
      (game) => game.restart(),
      (before) => (before.moves === before.line || !before.moves ? undefined : false),
    ),
  hint: (player, { tab }) =>
    player.act(
      tab,
      0,
      (game) => game.markHelped(),
      () => true,
    ),
  paste(player, { tab, list }) {
    let played = 0;
    player.act(
      tab,
      list.length + 2 * LINE,
      (game) => (played = game.play(list, 'list')),
      (before) => played > 0 || before.isHelped,
    );
  },
  resume: (player, { tab, count }) =>
    player.act(tab, LINE, (game) => game.linesAside[count] && game.resume(game.linesAside[count]), known),
  watch(player, { tab, list, count, flag }) {
    const game = player.tabs[tab];
    const [before, own] = [[...stored], game.own];
    game.watch(flag ? { moves: accepted(`${list}rrrd`), isOwn: false } : undefined);
    game.seek(count);
    for (let step = 0; step < count; step++) game.showNext();
    expect([[...stored], game.own]).toEqual([before, own]);
  },
  close: (player, { tab }) => player.act(tab, 0, (game) => game.stopWatching(), same),
  playFromHere(player, { tab }) {
    const { mode, status } = player.tabs[tab];
    if (mode.kind !== 'watching' || status !== 'playing')
      return expect(player.tabs[tab].playFromHere()).toBe(false);
    const { moves, helped, isOwnLine } = mode.replay;
    const mark = (before) => (isOwnLine && before.line === moves ? before.isHelped : helped);
    player.act(tab, moves.length + 2 * LINE, (game) => game.playFromHere(), mark);
  },
  reload(player, { tab }) {
    player.tabs[tab].catchUp();
    const { own } = player.tabs[tab];
    player.tabs[tab] = openTab();
    if (own.status !== 'won') expect(player.tabs[tab].own).toEqual(own);
    player.memory.effort += LINE;
  },
  /** Both tabs write at the same moment, and the second write wins. */
  race(player, { tab, list }) {
    for (const game of player.tabs) game.catchUp();
    const before = stored.get(KEY);
    COMMANDS.move(player, { tab, list });
    if (before) stored.set(KEY, before);
    else stored.delete(KEY);
    COMMANDS.move(player, { tab: 1 - tab, list: 'lr' });
    player.tabs[tab].catchUp();
  },
  async exportBackup(player, { flag }) {
    player.backups.push({ text: await writeBackup(), memory: structuredClone(player.memory) });
    if (!flag) return;
    stored.clear();
    Object.assign(player, { tabs: [openTab(), openTab()], memory: newMemory() });
  },
  async importBackup(player, { count }) {
    const backup = player.backups[count % player.backups.length];
    if (!backup) return;
    await restoreBackup(backup.text);
    const once = stored.get(KEY);
    await restoreBackup(backup.text);
    expect(stored.get(KEY)).toBe(once);
    const { lines, wins, effort } = player.memory;
    // A line that was marked after the backup was made stays marked.
    const older = backup.memory.lines.map((line) => ({ ...line, mayBeMarked: !line.helped }));
    for (const line of lines) line.mayBeMarked = !line.helped;
    player.memory = {
      lines: [...lines, ...older],
      wins: [...wins, ...backup.memory.wins],
      effort: effort + backup.memory.effort,
    };
  },
};

const commands = fc.record({
  name: fc.constantFrom('move', 'move', 'move', 'undo', ...Object.keys(COMMANDS)),
  tab: fc.constantFrom(0, 0, 0, 1),
  list: fc.string({ unit: fc.constantFrom(...'rrrdlu'), minLength: 1, maxLength: 5 }),
  count: fc.nat(4),
  flag: fc.boolean(),
});

test('whatever a player does, no line or win is lost, no result is false, and the save grows with the play', async () => {
  const reached = { unaided: 0, helped: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(commands, { maxLength: 50, size: 'max' }), async (script) => {
      stored.clear();
      const player = new Player();
      for (const command of script) {
        await COMMANDS[command.name](player, command);
        player.check();
      }
      for (const { helped } of player.memory.wins) reached[helped ? 'helped' : 'unaided']++;
    }),
    seeded(Number(process.env.MODEL_RUNS ?? 150)),
  );
  expect(Math.min(reached.unaided, reached.helped)).toBeGreaterThan(20);
});
