import type { Translate } from '../../messages/translate';
import { isComplete } from '../../motus/entry';
import type { Breach } from '../../motus/hard-mode';
import { knownLetters, MARK_MS, outcomeOf, type Round, type RoundEvent, TURN_MS } from '../../motus/round';
import { playSound, type SoundName } from '../../platform/sound';
import { describeCells, describeEntry, describeTurn } from './wording';

/** A guess has none here: its clues sound one by one as the board turns them. */
const SOUNDS: Partial<Record<RoundEvent['type'], SoundName>> = {
  placed: 'letterSet',
  removed: 'letterLifted',
  full: 'refusal',
  nothingToRemove: 'refusal',
  gap: 'refusal',
  late: 'refusal',
  refused: 'refusal',
  breached: 'refusal',
  forfeited: 'forfeit',
  marked: 'clockMark',
};

export function soundEvent(event: RoundEvent, round: Round): void {
  const isKnown =
    event.type === 'placed' && round.entry.cells[event.place] === knownLetters(round)[event.place];
  const sound = isKnown ? 'letterKnown' : SOUNDS[event.type];
  // The clock climbs a whole tone with each mark.
  if (sound) playSound(sound, event.type === 'marked' ? { rate: 2 ** ((event.marks - 3) / 6) } : {});
}

function describeBreach(t: Translate, breach: Breach): string {
  const letter = breach.letter.toUpperCase();
  return t(
    `motus.hard.${breach.rule}`,
    'place' in breach ? { letter, place: breach.place + 1 } : { letter, count: breach.count },
  );
}

/** What to tell the player in writing, if anything. */
export function messageFor(t: Translate, event: RoundEvent): string | undefined {
  switch (event.type) {
    case 'gap':
    case 'full':
    case 'late':
    case 'refused':
    case 'nothingToRemove':
      return t(`motus.${event.type}`);
    case 'breached':
      return describeBreach(t, event.breach);
    case 'forfeited':
      return t(`motus.forfeit.${event.forfeit}`);
    default:
      return undefined;
  }
}

/** What the board and the clock show of an event, in words for a screen reader. */
export function narrate(t: Translate, event: RoundEvent, round: Round): string | undefined {
  const { entry } = round;
  switch (event.type) {
    case 'guessed':
    case 'forfeited': {
      const clues = describeTurn(t, round.turns.at(-1)!, round.answer);
      return outcomeOf(round) ? clues : `${clues} ${describeEntry(t, round)}`;
    }
    case 'marked':
      return t('motus.secondsLeft', { seconds: (TURN_MS - event.marks * MARK_MS) / 1000 });
    case 'placed':
      return isComplete(entry) ? describeCells(t, entry.cells) : entry.cells[event.place].toUpperCase();
    case 'removed':
      return describeCells(t, entry.cells);
    default:
      return messageFor(t, event);
  }
}
