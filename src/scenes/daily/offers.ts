import { CalendarDays, Copy, Languages, Share2, Sun } from 'lucide';
import { t } from '../../messages/translate';
import { LANGUAGES } from '../../motus/words';
import { linkTo, navigate } from '../../platform/address';
import {
  chooseDailyLanguage,
  dayRecord,
  isOnTime,
  roomToFinish,
  streakOn,
  todaysDate,
  type Day,
} from '../../saves/daily';
import type { ButtonSpec } from '../../ui/button';
import { copyOrShow, hasShareSheet, passOn } from '../link/pass-on';
import { reachOf } from '../link/reach';
import type { Visit } from '../maze/visit';
import { addressOf, ARCHIVE, TODAY } from './address';
import { resultText } from './wording';

function sharedText(day: Day): string {
  const { best, wonOnTime } = dayRecord(day)!;
  const result = resultText(day, best!, wonOnTime ? streakOn(day.date) : 0);
  return reachOf(location.hostname) === 'computer' ? result : `${result}\n${linkTo(addressOf(day))}`;
}

/** Ways to pass the result on, the usual one first. None until the room has been won. */
export function resultOffers(day: Day): ButtonSpec[] {
  if (!dayRecord(day)?.best) return [];
  const by = (send: typeof passOn) => (): void => void send(sharedText(day), t('daily.copied'));
  const copy = { label: t('daily.copy'), icon: Copy, onPress: by(copyOrShow) };
  return hasShareSheet() ? [{ label: t('daily.share'), icon: Share2, onPress: by(passOn) }, copy] : [copy];
}

/** The same day in the other languages. A card has room only for their names. */
export function languageOffers(day: Day, isBrief = false): ButtonSpec[] {
  return LANGUAGES.filter((language) => language !== day.language).map((language) => ({
    label: t(isBrief ? 'daily.language' : 'daily.otherLanguage', { language }),
    icon: isBrief ? undefined : Languages,
    onPress: () => {
      chooseDailyLanguage(language);
      navigate(day.date === todaysDate() ? TODAY : addressOf({ ...day, language }), { replace: true });
    },
  }));
}

export function archiveOffer(): ButtonSpec {
  return { label: t('daily.archive'), icon: CalendarDays, onPress: () => navigate(ARCHIVE) };
}

export function todayOffers({ date }: Day): ButtonSpec[] {
  const onPress = (): void => navigate(TODAY, { replace: true });
  return date === todaysDate() ? [] : [{ label: t('daily.today'), icon: Sun, onPress }];
}

/** What a player should know on arriving. */
export function cardFor(day: Day): Visit['card'] {
  const today = todaysDate();
  const best = dayRecord(day)?.best;
  const unfinished = day.date === today && roomToFinish();
  const usual = [...languageOffers(day, true), archiveOffer()];
  if (unfinished) {
    const finish = { label: t('daily.finishYesterday'), onPress: () => navigate(addressOf(unfinished)) };
    return { text: t('daily.card.unfinished'), offers: [finish, archiveOffer()] };
  }
  if (best) return { text: t('daily.card.solved', best), offers: [resultOffers(day)[0], ...usual] };
  if (day.date === today) return { text: t('daily.card'), offers: usual };
  const standing = isOnTime(day) ? 'stillCounts' : day.date < today ? 'late' : 'early';
  return { text: t(`daily.card.${standing}`), offers: usual };
}
