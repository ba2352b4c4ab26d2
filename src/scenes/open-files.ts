import { t } from '../messages/translate';
import { holdKeysUntil } from '../platform/input/type-ahead';
import { tell } from './dialogs/dialog';
import { loadPart } from './load-part';

// The ways in for files. Whatever reads them loads on demand.

type Opening = typeof import('./files/opening');

function withReaders(open: (opening: Opening) => Promise<void>): Promise<void> {
  const opening = loadPart(import('./files/opening')).then(open, () =>
    tell(t('menu.partFailed'), t('menu.partFailedAdvice')),
  );
  holdKeysUntil(opening);
  return opening;
}

/** Merges a backup file, and says how it went. */
export function importBackup(file: File): Promise<void> {
  return withReaders((opening) => opening.importBackup(file));
}

/** Opens mazes, packs, replays and backups. One maze is played at once, and several are listed in the menu. */
export function openFiles(files: readonly File[]): Promise<void> {
  return withReaders((opening) => opening.openFiles(files));
}

/** Lets files be dropped anywhere on the page. */
export function acceptDroppedFiles(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (isShown: boolean): boolean => {
    document.body.dataset.dropHint = t('open.dropHint');
    return document.body.classList.toggle('drop-target', isShown);
  };
  addEventListener('dragover', (event) => showTarget(hasFiles(event)) && event.preventDefault());
  addEventListener('dragleave', (event) => event.relatedTarget || showTarget(false));
  addEventListener('drop', (event) => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    void openFiles([...event.dataTransfer!.files]);
  });
}
