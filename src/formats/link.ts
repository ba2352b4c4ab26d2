import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { hashText } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { FileError } from './errors';
import { LINK_DICTIONARY } from './link-dictionary';
import { writeMaze, writeReplay } from './maze-writer';
import { parseMaze } from './parse-maze';
import { FormatError, type MazeFile } from './reading';
import { MAX_FILE_BYTES } from './text';

// A link's code is a version digit, the length and the checksum of its body, and the body: a maze file, deflated,
// in base64url. The length tells a link that was cut off from one that was garbled.

const VERSION = 1;
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const HEADER_LENGTH = 1 + LENGTH_DIGITS + CHECKSUM_DIGITS;
/** Deflate expands at most about a thousandfold, so the limit is seen before it is passed by much. */
const INFLATE_STEP_BYTES = 512;
/** Base 64 takes a third more than a file that does not compress at all. */
const MAX_CODE_LENGTH = MAX_FILE_BYTES * 1.5;

export class LinkError extends FileError {}

function digits(value: number, count: number): string {
  return value.toString(36).padStart(count, '0');
}

/** The code for bytes that are already deflated. */
export function sealLink(deflated: Uint8Array): string {
  const body = btoa(strFromU8(deflated, true)).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
  return `${VERSION}${digits(body.length, LENGTH_DIGITS)}${digits(hashText(body), CHECKSUM_DIGITS)}${body}`;
}

/** The code that follows `#/link/`. With `replay`, those moves take the place of the maze's solution. */
export function writeLink(maze: Maze, replay = ''): string {
  const file = replay ? writeReplay(maze, replay, '') : writeMaze(maze);
  return sealLink(deflateSync(strToU8(file), { level: 9, dictionary: strToU8(LINK_DICTIONARY) }));
}

function bodyOf(code: string): string {
  if (code.length > MAX_CODE_LENGTH) throw new LinkError({ code: 'linkTooLarge' });
  // Mail breaks long lines, and a browser turns the breaks into escapes.
  const joined = code.replace(/\s|%20|%0[9ad]/gi, '');
  if (/^[2-9]/.test(joined)) throw new LinkError({ code: 'linkNewer' });
  if (!/^(1[0-9a-z]*)?$/.test(joined.slice(0, HEADER_LENGTH))) throw new LinkError({ code: 'linkDamaged' });
  if (joined.length < HEADER_LENGTH) throw new LinkError({ code: 'linkMissing' });
  const length = parseInt(joined.slice(1, 1 + LENGTH_DIGITS), 36);
  // Whatever follows the body, such as the full stop of a sentence, is no part of the link.
  const body = joined.slice(HEADER_LENGTH, HEADER_LENGTH + length);
  if (body.length < length) {
    throw new LinkError({ code: 'linkCutOff', values: { count: length - body.length } });
  }
  if (digits(hashText(body), CHECKSUM_DIGITS) !== joined.slice(1 + LENGTH_DIGITS, HEADER_LENGTH))
    throw new LinkError({ code: 'linkDamaged' });
  return body;
}

function unpack(body: string): Uint8Array {
  const file = new Uint8Array(MAX_FILE_BYTES);
  let size = 0;
  const inflater = new Inflate({ dictionary: strToU8(LINK_DICTIONARY) }, (piece) => {
    if (size + piece.length > MAX_FILE_BYTES) throw new LinkError({ code: 'linkTooLarge' });
    file.set(piece, size);
    size += piece.length;
  });
  try {
    const deflated = strToU8(atob(body.replace(/-/g, '+').replace(/_/g, '/')), true);
    for (let at = 0; at < deflated.length; at += INFLATE_STEP_BYTES) {
      const end = at + INFLATE_STEP_BYTES;
      inflater.push(deflated.subarray(at, end), end >= deflated.length);
    }
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError({ code: 'linkDamaged' });
  }
  return file.subarray(0, size);
}

/** Reads the code that follows `#/link/`. Throws a `LinkError`. */
export function readLink(code: string): MazeFile {
  try {
    return parseMaze(unpack(bodyOf(code)));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new LinkError({ code: 'linkUnplayable', cause: error.fault });
  }
}
