import { GAP } from '../../motus/entry';
import { MARK_MS, outcomeOf, type Round, type RoundEvent, TURN_MS } from '../../motus/round';
import { WORD_LENGTH } from '../../motus/words';
import { playSound, type SoundName } from '../../platform/sound';
import { describeCells, describeEntry, describeTurn, type Texts } from './texts';

/** A guess has none here: its clues sound one by one as the board turns them. */
const SOUNDS: Partial<Record<RoundEvent['type'], SoundName>> = {
  placed: 'letterSet',
  replaced: 'letterSet',
  absorbed: 'letterKnown',
  held: 'letterKnown',
  removed: 'letterLifted',
  full: 'refusal',
  nothingToRemove: 'refusal',
  gap: 'refusal',
  forfeited: 'forfeit',
  marked: 'clockMark',
};

export function soundEvent(event: RoundEvent): void {
  const sound = SOUNDS[event.type];
  // The clock climbs a whole tone with each mark.
  if (sound) playSound(sound, event.type === 'marked' ? { rate: 2 ** ((event.marks - 3) / 6) } : {});
}

/** What to tell the player in writing, if anything. */
export function messageFor(texts: Texts, event: RoundEvent, round: Round): string | undefined {
  switch (event.type) {
    case 'gap':
    case 'full':
    case 'nothingToRemove':
      return texts[event.type];
    case 'forfeited':
      return texts.forfeits[event.forfeit];
    case 'held':
      return texts.held(
        (round.entry.kept + round.entry.run).toUpperCase().padEnd(WORD_LENGTH, GAP).replaceAll(GAP, '·'),
      );
    default:
      return undefined;
  }
}

/** What the board and the clock show of an event, in words for a screen reader. */
export function narrate(texts: Texts, event: RoundEvent, round: Round): string | undefined {
  switch (event.type) {
    case 'guessed':
    case 'forfeited': {
      const clues = describeTurn(texts, round.turns.at(-1)!, round.answer);
      return outcomeOf(round) ? clues : `${clues} ${describeEntry(texts, round)}`;
    }
    case 'marked':
      return texts.secondsLeft((TURN_MS - event.marks * MARK_MS) / 1000);
    case 'placed':
      return round.entry.cells.includes(GAP)
        ? round.entry.cells[event.place].toUpperCase()
        : describeCells(texts, round.entry.cells);
    case 'removed':
    case 'replaced':
      return describeCells(texts, round.entry.cells);
    default:
      return messageFor(texts, event, round);
  }
}
