import {
  CalendarCheck,
  CalendarDays,
  ChartNoAxesColumnIncreasing,
  CircleCheck,
  type IconNode,
  Play,
} from 'lucide';
import { translatorFor } from '../../../messages/languages';
import { type Language, type Mode } from '../../../motus/words';
import { playSound } from '../../../platform/sound';
import { ledgerOf } from '../../../saves/motus';
import { dateOf, roundsInProgress, type SavedRound } from '../../../saves/motus-rounds';
import { nextRunLength, runRounds } from '../../../saves/motus-run';
import { dailyStanding, today } from '../../../saves/motus-today';
import { icon } from '../../../ui/button';
import { type Child, el } from '../../../ui/dom';
import type { Invitation } from '../invitation';
import { roundName } from '../wording';

/** Older ones come up as these are finished. */
const UNFINISHED_SHOWN = 3;

/** The ways from the options into a round. */
export interface Starts {
  free(mode: Mode): void;
  daily(mode: Mode): void;
  run(): void;
  resume(saved: SavedRound): void;
  accept(mode: Mode, invitation: Invitation): void;
}

interface StartSpec {
  label: string;
  shape: IconNode;
  onPress: () => void;
  note?: string | false;
  look?: string | false;
  isPrimary?: boolean;
}

function startButton({ label, shape, onPress, note, look, isPrimary }: StartSpec): HTMLElement {
  const onclick = (): void => {
    playSound('roundStart');
    onPress();
  };
  return el(
    'button',
    {
      type: 'button',
      class: `button ${look || ''} ${isPrimary ? 'primary' : ''}`,
      'data-autofocus': isPrimary,
      onclick,
    },
    icon(shape),
    el('span', {}, label, ' ', note && el('small', {}, note)),
  );
}

function dailyButton(language: Language, mode: Mode, starts: Starts): HTMLElement {
  const t = translatorFor(language);
  const standing = dailyStanding(ledgerOf(language, mode));
  const isDone = standing !== 'new' && standing !== 'playing';
  return startButton({
    label: t('motus.daily'),
    shape: isDone ? CalendarCheck : CalendarDays,
    note: standing !== 'new' && t(isDone ? 'motus.played' : 'motus.inProgress'),
    look: isDone && 'done',
    onPress: () => starts.daily(mode),
  });
}

function runButton(language: Language, starts: Starts): HTMLElement {
  const t = translatorFor(language);
  const length = nextRunLength(language, today());
  const isBegun = runRounds(language, today()).some(Boolean);
  const note = isBegun ? t('motus.nextOfRun', { length: length ?? 0 }) : t('motus.runNote');
  return startButton({
    label: t('motus.run'),
    shape: length ? ChartNoAxesColumnIncreasing : CircleCheck,
    note: length ? note : t('motus.played'),
    look: !length && 'done',
    onPress: () => starts.run(),
  });
}

/** Unfinished rounds, a new one, and the day's. Today's unfinished ones wait behind their own buttons. */
export function startsView(language: Language, mode: Mode, starts: Starts): Child[] {
  const t = translatorFor(language);
  const unfinished = roundsInProgress(ledgerOf(language, mode))
    .filter((saved) => dateOf(saved) !== today())
    .slice(0, UNFINISHED_SHOWN);
  const resumeButton = (saved: SavedRound, index: number): HTMLElement =>
    startButton({
      label: t('motus.continue'),
      shape: Play,
      note: t('motus.unfinished', {
        round: roundName(language, saved, saved.round.answer.length),
        turn: saved.round.turns.length + 1,
      }),
      look: 'whole',
      isPrimary: index === 0,
      onPress: () => starts.resume(saved),
    });
  return [
    el('p', { class: 'whole muted motus-small' }, t(`motus.about.${mode}`)),
    ...unfinished.map(resumeButton),
    startButton({
      label: t('motus.start'),
      shape: Play,
      look: mode === 'television' && 'whole',
      isPrimary: unfinished.length === 0,
      onPress: () => starts.free(mode),
    }),
    dailyButton(language, mode, starts),
    mode === 'television' && runButton(language, starts),
  ];
}

export function invitationView(
  language: Language,
  mode: Mode,
  invitation: Invitation,
  starts: Starts,
): Child[] {
  const t = translatorFor(language);
  const { deal, reason } = invitation;
  const isToday = deal.kind === 'daily' && deal.key === today();
  const notice = {
    new: 'motus.challenged',
    dated: isToday ? 'motus.challengedToday' : 'motus.challengedDated',
    played: 'motus.challengedAgain',
    own: 'motus.challengedBySelf',
  } as const;
  const onPress = (): void => starts.accept(mode, invitation);
  return [
    el(
      'p',
      { class: 'whole motus-challenged' },
      t(notice[reason], { round: roundName(language, deal, deal.answer.length) }),
    ),
    el('p', { class: 'whole muted motus-small' }, t(`motus.about.${mode}`)),
    startButton({ label: t('motus.start'), shape: Play, look: 'whole', isPrimary: true, onPress }),
  ];
}
