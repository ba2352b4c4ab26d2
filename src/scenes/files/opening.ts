import { readMaze } from '../../formats/read-maze';
import { FormatError, type MazeFile } from '../../formats/reading';
import { assertFileSize, decodeText } from '../../formats/text';
import { counted } from '../../maze/describe';
import { fingerprint } from '../../maze/fingerprint';
import { createMazeWorld } from '../../maze/play';
import { isRefusal, tryMoves } from '../../maze/trial';
import { errorText, moveFaultText, warningText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { BackupError, MAX_BACKUP_BYTES, restoreBackup } from '../../saves/backup';
import { importedId, keepMaze } from '../../saves/imported';
import { addressOf, entriesOf, findEntry, loadSet, SETS } from '../../saves/library';
import { standingOf } from '../../saves/progress';
import { toast } from '../../ui/messages';
import { ask, tell } from '../dialogs/dialog';
import { editorOffers } from '../editor/draft-files';
import { stage } from '../stage';

function causeOf(error: unknown): string {
  if (error instanceof FormatError) return errorText(error);
  if (error instanceof BackupError) return error.message;
  if (error instanceof DOMException)
    return 'The browser could not read it. It may be a folder, or it may have moved.';
  throw error;
}

/** Merges a backup file, and says how it went. */
export async function importBackup(file: File): Promise<void> {
  try {
    if (file.size > MAX_BACKUP_BYTES) throw new BackupError('It is larger than the limit of 20 MB.');
    const count = restoreBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
    // Whatever was open may be showing what the backup has just changed.
    navigate('#/');
    toast(`The backup is merged: ${counted(count, 'record')}.`);
  } catch (error) {
    tell('That backup was not imported', `${file.name}: ${causeOf(error)}`, 'Nothing has been changed.');
  }
}

async function isBackup(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => '');
  return /^\W*\{[\s\0]*"/.test(start);
}

/** A replay plays on the maze of the menu that it was made on. Any other maze joins "Your mazes". */
function shelve({ maze, replay }: MazeFile): string {
  if (!replay) return importedId(keepMaze(maze));
  const version = fingerprint(maze);
  const known = [findEntry(replay.origin), ...SETS.flatMap(entriesOf)].find(
    (entry) => entry && fingerprint(entry.maze) === version,
  );
  return known?.id ?? importedId(keepMaze({ ...maze, solution: '' }));
}

function visit(id: string, { maze, replay }: MazeFile): void {
  if (!replay) return navigate(addressOf({ id }));
  const { moves, fault } = tryMoves(createMazeWorld(maze), maze.solution);
  const best = standingOf(id, maze).best;
  const isOutdated = replay.origin !== id && findEntry(replay.origin) !== null;
  navigate(addressOf({ id }), {
    watch: moves ? { moves, isOwn: best?.moves === moves && !best.helped } : undefined,
    notice: isOutdated
      ? t('open.outdatedReplay')
      : isRefusal(fault)
        ? `The replay stops early. ${moveFaultText(fault)}`
        : '',
  });
}

/** Opens mazes, replays or a backup. One maze is played at once, and several are listed in the menu. */
export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length === 1 && (await isBackup(files[0]))) return importBackup(files[0]);
  const opened: [id: string, file: MazeFile][] = [];
  const errors: string[] = [];
  const refused: File[] = [];
  const warnings: string[] = [];
  for (const file of files) {
    try {
      assertFileSize(file.size);
      const read = readMaze(new Uint8Array(await file.arrayBuffer()), file.name);
      if (read.replay) await Promise.all(SETS.map(loadSet));
      opened.push([shelve(read), read]);
      warnings.push(...read.warnings.map((warning) => `${file.name}: ${warningText(warning)}`));
    } catch (error) {
      errors.push(`${file.name}: ${causeOf(error)}`);
      refused.push(file);
    }
  }
  const offers = await editorOffers(refused);

  if (files.length === 1 && opened.length === 1) visit(...opened[0]);
  else if (opened.length > 0) navigate('#/', { select: opened[0][0] });
  if (errors.length > 0) {
    if (stage.top?.screenName === 'dialog') stage.pop();
    const heading =
      files.length === 1
        ? 'That file was not opened'
        : `${errors.length} of ${files.length} files were not opened`;
    ask({ heading, body: [...errors, ...warnings], answers: [{ label: t('shell.ok') }, ...offers] });
  } else if (warnings.length > 0) {
    toast(warnings.slice(0, 3).join(' '));
  } else if (opened.length > 1) {
    toast(`Opened ${counted(opened.length, 'maze')}.`);
  }
}
