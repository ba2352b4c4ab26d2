import { closeSync, openSync, readSync } from 'node:fs';
import { readEachMaze, type PackFile } from '../formats/read-pack';
import { FormatError, plainText, type MazeFile } from '../formats/reading';
import { MAX_FILE_BYTES } from '../formats/text';
import type { Maze } from '../maze/maze';
import { errorText, warningText } from '../messages/faults';

export const EXIT_UNREADABLE = 2;

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

/** What names a maze in a line of output. Only the maze of a pack has more than its file. */
export interface Source {
  file: string;
  pack?: string;
  /** Its place in the pack, from 1. */
  index?: number;
  title?: string;
}

export interface OpenOptions {
  json?: boolean;
  /** Warns of a solution that does not win. */
  triesSolutions?: boolean;
}

export interface OpenedMaze {
  source: Source;
  maze: Maze;
}

/** "set.maze", or "set.maze #2 (Cat Flap)". */
export function labelOf({ file, index, title }: Source): string {
  return plainText(`${file}${index ? ` #${index}` : ''}${title ? ` (${title})` : ''}`);
}

/** Reads one byte past the limit at most, so that a huge or endless file is refused at once. */
function readBounded(path: string): Uint8Array {
  const buffer = new Uint8Array(MAX_FILE_BYTES + 1);
  const descriptor = openSync(path, 'r');
  try {
    let length = 0;
    let count: number;
    do {
      count = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += count;
    } while (count > 0 && length < buffer.length);
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof FormatError) return errorText(error);
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return SYSTEM_ERRORS[code] ?? plainText(message);
}

function printUnreadable(source: Source, error: unknown, json: boolean): void {
  if (json) console.log(JSON.stringify({ ...source, error: causeOf(error) }));
  else console.error(`${labelOf(source)}: ${causeOf(error)}`);
}

/** Each maze of a file in turn, after printing its warnings. For what is unreadable, prints why and gives null. */
export function* openMazes(
  file: string,
  { json = false, triesSolutions = false }: OpenOptions = {},
): Generator<OpenedMaze | null> {
  let pack: PackFile<MazeFile | FormatError>;
  try {
    pack = readEachMaze(readBounded(file), file, triesSolutions);
  } catch (error) {
    printUnreadable({ file }, error, json);
    yield null;
    return;
  }
  for (const [index, read] of pack.mazes.entries()) {
    const place = pack.isPack ? { file, pack: pack.name, index: index + 1 } : { file };
    if (read instanceof FormatError) {
      printUnreadable(place, read, json);
      yield null;
      continue;
    }
    const source = pack.isPack ? { ...place, title: read.maze.title } : place;
    for (const warning of read.warnings)
      console.error(`${labelOf(source)}: warning: ${warningText(warning)}`);
    yield { source, maze: read.maze };
  }
}

/** Runs `action` on every maze of every file, and returns the highest exit status. */
export function forEachMaze(
  files: readonly string[],
  options: OpenOptions,
  action: (opened: OpenedMaze) => number,
): number {
  let exitStatus = 0;
  for (const file of files)
    for (const opened of openMazes(file, options))
      exitStatus = Math.max(exitStatus, opened ? action(opened) : EXIT_UNREADABLE);
  return exitStatus;
}
