import { t } from '../../messages/translate';
import { flushStorage } from '../../platform/storage';
import { recordNames } from '../../saves/backup-summary';
import { el, type Child } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { ask } from '../dialogs/dialog';

export function listed(lines: readonly string[]): HTMLElement {
  return el('ul', {}, ...lines.map((line) => el('li', {}, line)));
}

/** Names all that could not be stored, each time that it is called, and offers to try again. */
export function reportUnstored(keys: readonly string[], ...more: Child[]): void {
  const tryAgain = (): Promise<void> => confirmStored(t('saves.allStored'));
  ask({
    heading: t('saves.notStoredHeading', { count: keys.length }),
    body: [t('saves.notStored'), listed(recordNames(keys)), ...more],
    answers: [
      { label: t('saves.tryAgain'), look: 'primary', onPress: () => void tryAgain() },
      { label: t('saves.close') },
    ],
  });
}

/** Says `message` once everything is stored, or else says what is not. */
export async function confirmStored(message: string): Promise<void> {
  const unstored = await flushStorage();
  if (unstored.length > 0) reportUnstored(unstored);
  else toast(message);
}
