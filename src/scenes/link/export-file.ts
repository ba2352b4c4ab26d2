import { FileError } from '../../formats/errors';
import { reasonText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { downloadText } from '../../platform/share';
import { tell } from '../dialogs/dialog';

/** Downloads what `write` gives, or says why it could not be written. */
export function exportFile(fileName: string, write: () => string): void {
  try {
    downloadText(fileName, write());
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    tell(t('share.notExported'), reasonText(error));
  }
}
