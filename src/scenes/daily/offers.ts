import { CalendarDays, Copy, Languages, Share2, Sun } from 'lucide';
import { t } from '../../messages/translate';
import { LANGUAGES } from '../../motus/words';
import { linkTo, navigate } from '../../platform/address';
import { reachOf } from '../../platform/link-reach';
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
import { ask } from '../dialogs/dialog';
import type { Visit } from '../maze/visit';
import { copyOrShow, hasShareSheet, passOn } from '../pass-on';
import { addressOf, ARCHIVE, TODAY } from './address';
import { dateText, resultText } from './wording';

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

/** The same day in the other languages. */
function languageOffers(day: Day): ButtonSpec[] {
  return LANGUAGES.filter((language) => language !== day.language).map((language) => ({
    label: t('daily.otherLanguage', { language }),
    icon: Languages,
    onPress: () => {
      chooseDailyLanguage(language);
      navigate(day.date === todaysDate() ? TODAY : addressOf({ ...day, language }), { replace: true });
    },
  }));
}

export function languageChooser(day: Day): ButtonSpec {
  const label = t('daily.languages');
  const answers = [...languageOffers(day), { label: t('daily.sameLanguage', { language: day.language }) }];
  return {
    label,
    icon: Languages,
    onPress: () => ask({ heading: label, body: [t('daily.languages.about')], answers }),
  };
}

export function archiveOffer(): ButtonSpec {
  return { label: t('daily.archive'), icon: CalendarDays, onPress: () => navigate(ARCHIVE) };
}

export function todayOffers({ date }: Day): ButtonSpec[] {
  const onPress = (): void => navigate(TODAY, { replace: true });
  return date === todaysDate() ? [] : [{ label: t('daily.today'), icon: Sun, onPress }];
}

/** What the player should know before the first move: another room waits, or this one is solved or is not today's. */
export function cardFor(day: Day): Visit['card'] {
  const today = todaysDate();
  const unfinished = day.date === today && roomToFinish();
  if (unfinished) {
    const finish = { label: t('daily.finishYesterday'), onPress: () => navigate(addressOf(unfinished)) };
    return { text: t('daily.card.unfinished'), offers: [finish] };
  }
  const best = dayRecord(day)?.best;
  if (best) return { text: t('daily.card.solved', best), offers: [resultOffers(day)[0]] };
  if (day.date === today) return undefined;
  const standing = isOnTime(day) ? 'stillCounts' : day.date < today ? 'late' : 'early';
  return {
    text: t(`daily.notice.${standing}`, { date: dateText(day.date, { dateStyle: 'long' }) }),
    offers: [],
  };
}
