import { afterEach, expect, test, vi } from 'vitest';
import { RestTimer } from '../../../src/platform/rest-timer';

afterEach(() => vi.useRealTimers());

test('it fires once, a full delay after the last start, and not once stopped', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const onRest = vi.fn();
  const timer = new RestTimer(350, onRest);
  for (let step = 0; step < 9; step++) {
    timer.start();
    vi.advanceTimersByTime(100);
  }
  vi.advanceTimersByTime(249);
  expect(onRest).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onRest).toHaveBeenCalledOnce();
  timer.start();
  timer.stop();
  vi.advanceTimersByTime(1000);
  expect(onRest).toHaveBeenCalledOnce();
});
