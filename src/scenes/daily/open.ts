import type { Arrival } from '../../platform/address';
import { dailyRoom } from '../../rooms/daily/daily-room';
import { dailyLanguage, todaysDate } from '../../saves/daily';
import type { Screen } from '../screen';
import { prefetchSharedScreens } from '../shared-actions';
import { ARCHIVE, readAddress, TODAY } from './address';
import { ArchiveScreen } from './archive-screen';
import { DailyScreen } from './daily-screen';

/** The screen for any address under `#/daily`. */
export async function openDaily(address: string, arrival: Arrival): Promise<Screen> {
  const today = { language: dailyLanguage(), date: todaysDate() };
  if (address.replace(/\/$/, '') === ARCHIVE) {
    const left = readAddress(arrival.from?.startsWith(TODAY) ? arrival.from : TODAY, today);
    return new ArchiveScreen('fault' in left ? today : left);
  }
  const day = readAddress(address, today);
  if ('fault' in day) return new ArchiveScreen(today, day);
  prefetchSharedScreens();
  return new DailyScreen(day, await dailyRoom(day.language, day.date));
}
