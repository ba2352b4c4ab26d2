import { translatorFor } from '../../messages/languages';
import type { Translate } from '../../messages/translate';
import { challengeAddress } from '../../motus/address';
import { resultText, runText } from '../../motus/share';
import type { Language, Mode } from '../../motus/words';
import { linkTo } from '../../platform/address';
import { reachOf } from '../../platform/link-reach';
import { noteChallengeSent } from '../../saves/motus';
import { dateOf, type SavedRound } from '../../saves/motus-rounds';
import { runRounds } from '../../saves/motus-run';
import { copyOrShow } from '../pass-on';

/** A word of a run copies the whole run so far. */
export function copyResult(language: Language, saved: SavedRound): void {
  const t = translatorFor(language);
  const { kind, round } = saved;
  const game = kind === 'run' ? t('motus.run') : round.television && t('motus.mode.television');
  const date = (kind === 'daily' || kind === 'run') && dateOf(saved);
  const title = ['Motus', game, t('motus.name'), date].filter(Boolean).join(' · ');
  const run = kind === 'run' && runRounds(language, dateOf(saved)).flatMap((stage) => stage?.round ?? []);
  void copyOrShow(run ? runText(title, run) : resultText(`${title} ·`, round), t('motus.resultCopied'));
}

export function challengeLink(language: Language, mode: Mode, word: string): string {
  noteChallengeSent(language, word);
  return linkTo(challengeAddress(language, mode, word));
}

export function copyLink(t: Translate, link: string, confirmation: string): void {
  void copyOrShow(link, reachOf(location.hostname) === 'computer' ? t('motus.linkIsLocal') : confirmation);
}
