import { afterEach, expect, test, vi } from 'vitest';
import { dailyWord } from '../../../src/motus/daily';
import { today } from '../../../src/saves/motus-today';

const ANSWERS = ['planet', 'pocket', 'banana', 'garden', 'kettle'];
const HOUR_MS = 3_600_000;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each(['Europe/Rome', 'America/New_York', 'Pacific/Auckland'])(
  'in %s the daily word changes at each local midnight of a year, and at no other hour',
  (timeZone) => {
    vi.stubEnv('TZ', timeZone);
    const localHour = new Intl.DateTimeFormat('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' });
    const wordAt = (time) => {
      vi.setSystemTime(time);
      return dailyWord(ANSWERS, 'en', today());
    };
    const hours = Array.from({ length: 366 * 24 }, (_, hour) => Date.UTC(2028, 0, 1) + hour * HOUR_MS);
    const changes = hours.filter((time) => wordAt(time - 1) !== wordAt(time));
    expect(changes).toHaveLength(366);
    expect(changes).toEqual(hours.filter((time) => Number(localHour.format(time)) === 0));
  },
);
