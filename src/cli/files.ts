import { closeSync, openSync, readSync } from 'node:fs';
import { readMaze } from '../formats/read-maze';
import { FormatError, type MazeFile } from '../formats/reading';
import { MAX_FILE_BYTES } from '../formats/text';

export const EXIT_UNREADABLE = 2;

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
};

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
  if (error instanceof FormatError) return error.message;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return SYSTEM_ERRORS[code] ?? message;
}

/** Reads a maze file and prints its warnings. If it is unreadable, prints why and returns null. */
export function openMazeFile(file: string, json = false): MazeFile | null {
  try {
    const read = readMaze(readBounded(file), file);
    for (const warning of read.warnings) console.error(`${file}: warning: ${warning}`);
    return read;
  } catch (error) {
    if (json) console.log(JSON.stringify({ file, error: causeOf(error) }));
    else console.error(`${file}: ${causeOf(error)}`);
    return null;
  }
}
