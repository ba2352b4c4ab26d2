import { expect, test, vi } from 'vitest';
import { holdKeysUntil, sendInTurn } from '../../../src/platform/input/type-ahead';

vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('removeEventListener', () => {});

test('a gamepad’s presses wait, in order, for each screen that is loading', async () => {
  const sent = [];
  let arrive;
  const load = () => holdKeysUntil(new Promise((resolve) => (arrive = resolve)));
  load();
  sendInTurn('press', () => sent.push('A') && load());
  sendInTurn('press', () => sent.push('B'));
  expect(sent).toEqual([]);
  await arrive();
  expect(sent).toEqual(['A']);
  await arrive();
  expect(sent).toEqual(['A', 'B']);
});

test('on a stalled connection presses are dropped, and releases still arrive', () => {
  vi.useFakeTimers();
  const sent = [];
  holdKeysUntil(new Promise(() => {}));
  for (const kind of ['press', 'release'] as const) sendInTurn(kind, () => sent.push(kind));
  vi.runAllTimers();
  expect(sent).toEqual(['release']);
});
