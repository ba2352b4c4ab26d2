import { challengeCode } from '../../motus/challenge';
import { outcomeOf } from '../../motus/turns';
import { type Mode, MODES } from '../../motus/words';
import { ledgerOf, wasChallengeSent } from '../../saves/motus';
import { findResult, findRound, roundsOf, type SavedRound } from '../../saves/motus-rounds';
import { today } from '../../saves/motus-today';
import { datedDeals, type Deal, randomKey } from './dealing';
import type { Edition } from './edition';

/** A friend in another time zone may be a day ahead or behind. */
const NEARBY_DAYS = [0, -1, 1];

/** What a challenge link offers this player. */
export interface Invitation {
  deal: Deal;
  reason: 'new' | 'dated' | 'played' | 'own';
}

/** The round that the link has already begun, or else what it offers. No word is dealt, or counted, twice. */
export function answerChallenge(edition: Edition, mode: Mode, answer: string): SavedRound | Invitation {
  const { language } = edition;
  const ledger = ledgerOf(language, mode);
  const challenge: Deal = { kind: 'challenge', key: challengeCode(language, answer), answer };
  const dated = NEARBY_DAYS.flatMap((days) => datedDeals(edition, mode, today(days))).find(
    (deal) => deal.answer === answer,
  );
  const deal = dated ?? challenge;

  const begun = findRound(ledger, challenge.kind, challenge.key) ?? findRound(ledger, deal.kind, deal.key);
  if (begun && (begun.kind === 'challenge' || !outcomeOf(begun.round))) return begun;

  const practice: Deal = { ...challenge, key: randomKey(), isPractice: true };
  const wasPlayed = MODES.map((other) => ledgerOf(language, other)).some(
    (other) =>
      findResult(other, challenge) ||
      roundsOf(other).some(
        ({ round, isPractice }) => round.answer === answer && !isPractice && outcomeOf(round),
      ),
  );
  if (wasPlayed || findResult(ledger, deal)) return { deal: practice, reason: 'played' };
  if (wasChallengeSent(language, answer)) return { deal: practice, reason: 'own' };
  return { deal, reason: dated ? 'dated' : 'new' };
}
