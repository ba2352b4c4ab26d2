import { adopted } from '../../editor/adopt';
import { isSameDraft } from '../../editor/grid';
import { FileError } from '../../formats/errors';
import { readDrafts } from '../../formats/read-pack';
import { assertFileSize } from '../../formats/text';
import type { Maze } from '../../maze/maze';
import { errorText, warningText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { startDraft, type Draft } from '../../saves/drafts';
import type { ButtonSpec } from '../../ui/button';
import { toast } from '../../ui/messages';

const MOST_WARNINGS = 3;

export interface DraftFiles {
  mazes: Maze[];
  warnings: string[];
  /** One for each file that could not be read. */
  errors: string[];
}

async function readOne(file: File): Promise<DraftFiles> {
  const named = (text: string): string => t('editor.drafts.inFile', { file: file.name, text });
  const failure = (text: string): DraftFiles => ({ mazes: [], warnings: [], errors: [named(text)] });
  try {
    assertFileSize(file.size);
    const read = readDrafts(new Uint8Array(await file.arrayBuffer()), file.name).mazes;
    const mazes = read.map(({ maze }) => adopted(maze));
    const warnings = read.flatMap(({ warnings }) => warnings.map(warningText));
    if (mazes.some((maze, index) => !isSameDraft(maze, read[index].maze)))
      warnings.unshift(t('editor.drafts.mended'));
    return { mazes, warnings: warnings.map(named), errors: [] };
  } catch (error) {
    if (error instanceof FileError) return failure(errorText(error));
    if (error instanceof DOMException) return failure(t('editor.drafts.unreadable'));
    throw error;
  }
}

/** Reads mazes and packs, finished or not. Nothing is stored yet. */
export async function readDraftFiles(files: readonly File[]): Promise<DraftFiles> {
  const all = await Promise.all(files.map(readOne));
  return {
    mazes: all.flatMap(({ mazes }) => mazes),
    warnings: all.flatMap(({ warnings }) => warnings),
    errors: all.flatMap(({ errors }) => errors),
  };
}

/** Stores the mazes as drafts, in their order, and returns the first, with which the editor will open. */
export function keepDrafts({ mazes, warnings }: DraftFiles): Draft | null {
  if (mazes.length === 0) return null;
  const drafts = mazes.toReversed().map(startDraft);
  toast([t('editor.drafts.opened', { count: mazes.length }), ...warnings.slice(0, MOST_WARNINGS)].join(' '));
  return drafts.at(-1)!;
}

/** For files that cannot be played: a button that takes the unfinished mazes among them to the editor, if there are any. */
export async function editorOffers(refused: readonly File[]): Promise<ButtonSpec[]> {
  const read = await readDraftFiles(refused);
  const count = refused.length - read.errors.length;
  const onPress = (): void => {
    keepDrafts(read);
    navigate('#/editor');
  };
  return count > 0 ? [{ label: t('editor.drafts.offer', { count }), look: 'primary', onPress }] : [];
}
