import { expect, test } from 'vitest';
import { standingOf } from '../../../src/saves/progress';
import { fakeStorage } from '../fake-storage';
import { HALL, ID, openTab, SOLUTION } from './support';

fakeStorage();

const busyTab = () => Object.assign(openTab(), { canSaveWait: () => true });

test('one step waits to be stored, and never two', () => {
  const tab = busyTab();
  tab.play('r');
  expect([tab.isUnsaved, openTab().moves]).toEqual([true, '']);
  tab.play('r');
  expect([tab.isUnsaved, openTab().moves]).toEqual([false, 'rr']);
  tab.play('l');
  tab.saveNow();
  expect([tab.isUnsaved, openTab().moves]).toEqual([false, 'rrl']);
});

test('a winning step does not wait', () => {
  const tab = busyTab();
  tab.play(SOLUTION.slice(0, -1));
  tab.play(SOLUTION.slice(-1));
  expect(tab.isUnsaved).toBe(false);
  expect(standingOf(ID, HALL).best.moves).toBe(SOLUTION);
});

test('a step that waited keeps what another tab stored meanwhile, and is kept too', () => {
  const [tab, other] = [busyTab(), openTab()];
  tab.play('d');
  other.play('rr');
  tab.saveNow();
  const reopened = openTab();
  expect([reopened.moves, ...reopened.linesAside.map(({ moves }) => moves)]).toEqual(['rr', 'd']);
});
