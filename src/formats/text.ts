import { decode as decodeWindows1252 } from 'windows-1252';
import { FILE_START, FormatError } from './reading';

export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_PACK_MAZES = 500;

/** Call this with a file's size before reading it, so that a huge one is refused at once. */
export function assertFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new FormatError(FILE_START, { code: 'tooLarge' });
}

function utf16Label(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark: every format starts in ASCII, so every other byte is zero.
  if (bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  return bytes[0] === 0 && bytes[1] !== 0 && bytes[2] === 0 ? 'utf-16be' : null;
}

/** Decodes UTF-8 or UTF-16, or else Windows-1252, which is what older editors save. */
export function decodeText(bytes: Uint8Array): string {
  const label = utf16Label(bytes);
  if (label) return new TextDecoder(label).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20's `TextDecoder` takes Windows-1252 for Latin-1.
    return decodeWindows1252(bytes);
  }
}

const DOS_END_OF_FILE = '\x1a';

/** The lines of a text, without trailing white space and without blank lines at the end. */
export function splitLines(text: string): string[] {
  const body = text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
  return body
    .replace(/^\ufeff+/, '')
    .trimEnd()
    .split(/\r\r\n|\r\n|\r|\n/)
    .map((line) => line.trimEnd());
}
