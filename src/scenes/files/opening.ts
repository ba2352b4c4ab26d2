import { FileError } from '../../formats/errors';
import { isBackup } from '../../formats/other-files';
import { readPack, type PackFile } from '../../formats/read-pack';
import { assertFileSize, decodeText } from '../../formats/text';
import { errorText, warningText } from '../../messages/faults';
import { listOf, t } from '../../messages/translate';
import { shownPackName } from '../../messages/untitled';
import { navigate } from '../../platform/address';
import { flushStorage } from '../../platform/storage';
import { assertBackupSize, BackupError, restoreBackup, type Merge } from '../../saves/backup';
import { mergeChoices, mergeHeadline, recordNames } from '../../saves/backup-summary';
import { addressOf } from '../../saves/shelves';
import { toast, warn } from '../../ui/messages';
import { ask, tell } from '../dialogs/dialog';
import { editorOffers } from '../editor/draft-files';
import { stage } from '../stage';
import { listed, reportUnstored } from './reports';
import { arrivalFor, shelve } from './shelving';

const WARNINGS_IN_A_TOAST = 3;

/** What has come of the files that were chosen together. */
interface Batch {
  packs: (PackFile & { ids: string[] })[];
  /** Null if no backup was read. */
  merges: Merge[] | null;
  errors: string[];
  /** Files that were not read as mazes. The editor may still take them. */
  refused: File[];
  warnings: string[];
}

function causeOf(error: unknown): string {
  if (error instanceof FileError) return errorText(error);
  if (error instanceof BackupError) return error.message;
  if (error instanceof DOMException) return t('open.unreadable');
  throw error;
}

function startOf(file: File): Promise<string> {
  return file
    .slice(0, 64)
    .text()
    .catch(() => '');
}

async function readInto(file: File, asBackup: boolean, batch: Batch): Promise<void> {
  const about = (text: string): string => t('open.about', { file: file.name, text });
  try {
    if (asBackup) assertBackupSize(file.size, await startOf(file));
    else assertFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (asBackup) {
      const merges = batch.merges ?? [];
      restoreBackup(decodeText(bytes), (merge) => merges.push(merge));
      batch.merges = merges;
    } else {
      const pack = readPack(bytes, file.name);
      batch.packs.push({ ...pack, ids: shelve(pack) });
      for (const { warnings } of pack.mazes) batch.warnings.push(...warnings.map(warningText).map(about));
    }
  } catch (error) {
    batch.errors.push(about(causeOf(error)));
    if (!asBackup) batch.refused.push(file);
  }
}

function summaryOf({ packs, merges }: Batch): string[] {
  const count = packs.flatMap(({ ids }) => ids).length;
  const isOnePack = packs.length === 1 && packs[0].isPack;
  return [
    merges && mergeHeadline(merges),
    isOnePack && t('open.openedPack', { name: shownPackName(packs[0].name), count }),
    !isOnePack && count > (merges ? 0 : 1) && t('open.opened', { count }),
  ].filter((sentence) => typeof sentence === 'string');
}

/** Plays a maze that came alone. Its screen may take a moment to load, so nothing is said in a dialog. */
function visit({ packs: [{ ids, mazes }], warnings }: Batch, unstored: readonly string[]): void {
  navigate(addressOf({ id: ids[0] }), arrivalFor(ids[0], mazes[0]));
  if (unstored.length > 0) warn(t('saves.notStoredYet', { list: listOf(recordNames(unstored)) }));
  if (warnings.length > 0) toast(warnings.slice(0, WARNINGS_IN_A_TOAST).join(' '));
}

async function open(files: readonly File[], backups: readonly File[]): Promise<void> {
  const batch: Batch = { packs: [], merges: null, errors: [], refused: [], warnings: [] };
  // Backups first, since a replay may be of a maze that one of them brings.
  for (const file of new Set([...backups, ...files])) await readInto(file, backups.includes(file), batch);
  const { packs, merges, errors, warnings } = batch;
  const unstored = packs.length > 0 || merges ? await flushStorage() : [];
  if (files.length === 1 && packs[0]?.isPack === false) return visit(batch, unstored);
  const offers = await editorOffers(batch.refused);
  // Whatever was open may be showing what has just changed.
  if (packs.length > 0 || merges) navigate('#/', { select: packs[0]?.ids[0] });

  const choices = merges ? mergeChoices(merges) : [];
  const notes = [...errors, ...warnings];
  if (errors.length > 0 && stage.top?.screenName === 'dialog') stage.pop();
  if (unstored.length > 0) return reportUnstored(unstored, ...notes, ...choices);
  if (errors.length > 0 && files.length === 1 && backups.length === 1)
    return tell(t('backup.refused'), ...errors, t('backup.unchanged'));
  if (errors.length > 0)
    return ask({
      heading: t('open.refused', { count: errors.length, total: files.length }),
      body: [...notes, ...summaryOf(batch), ...choices],
      answers: [{ label: t('open.ok'), look: 'primary' }, ...offers],
    });
  if (choices.length > 0) tell(t('backup.choices'), listed(choices));
  const sentences = [...summaryOf(batch), ...warnings.slice(0, WARNINGS_IN_A_TOAST)];
  if (sentences.length > 0) toast(sentences.join(' '));
}

export function importBackup(file: File): Promise<void> {
  return open([file], [file]);
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const starts = await Promise.all(files.map(startOf));
  return open(
    files,
    files.filter((_, index) => isBackup(starts[index])),
  );
}
