import { History, Save, Trash2 } from 'lucide';
import { translatorFor } from '../../../messages/languages';
import type { Translate } from '../../../messages/translate';
import { outcomeOf } from '../../../motus/turns';
import type { Language, Mode } from '../../../motus/words';
import { playSound } from '../../../platform/sound';
import { flushStorage } from '../../../platform/storage';
import {
  areStatisticsStored,
  type Ledger,
  ledgerOf,
  resetStatistics,
  saveStatistics,
  statisticsOf,
} from '../../../saves/motus';
import { roundsOf, type SavedRound } from '../../../saves/motus-rounds';
import { button } from '../../../ui/button';
import { type Child, el } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import { ask } from '../../dialogs/dialog';
import { countsView, triesChart } from './statistics';

async function save(t: Translate, ledger: Ledger): Promise<void> {
  if (!saveStatistics(ledger)) await flushStorage();
  const isSaved = areStatisticsStored(ledger);
  playSound(isSaved ? 'clueGreen' : 'refusal');
  toast(t(isSaved ? 'motus.saved' : 'motus.notSaved'));
}

/** A game's statistics on the options screen, with the last result and their upkeep. */
export function statisticsPanel(
  language: Language,
  mode: Mode,
  { reopen, onReset }: { reopen: (saved: SavedRound) => void; onReset: () => void },
): Child[] {
  const t = translatorFor(language);
  const ledger = ledgerOf(language, mode);
  const statistics = statisticsOf(ledger);
  const last = roundsOf(ledger).find((saved) => outcomeOf(saved.round));
  const reset = (): void => {
    resetStatistics(ledger);
    onReset();
    toast(t('motus.wasReset'));
  };
  const confirmReset = (): void =>
    ask({
      heading: t('motus.reset'),
      body: [t('motus.resetQuestion', { mode })],
      answers: [
        { label: t('motus.cancel') },
        { label: t('motus.resetConfirm'), look: 'danger', onPress: reset },
      ],
    });
  return [
    el(
      'header',
      {},
      el('h2', {}, t('motus.statistics')),
      last && button({ label: t('motus.lastResult'), icon: History, onPress: () => reopen(last) }),
    ),
    countsView(t, statistics),
    triesChart(t, statistics),
    el(
      'div',
      { class: 'motus-upkeep' },
      button({ label: t('motus.save'), icon: Save, look: 'quiet', onPress: () => void save(t, ledger) }),
      button({ label: t('motus.reset'), icon: Trash2, look: 'quiet', onPress: confirmReset }),
    ),
  ];
}
