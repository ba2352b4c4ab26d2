import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { hasOriginals, originalGames, originalPath, WITHOUT_ORIGINALS } from '../../../scripts/originals';
import { LinkError, readLink, sealLink, writeLink } from '../../../src/formats/link';
import { LINK_DICTIONARY } from '../../../src/formats/link-dictionary';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_FILE_BYTES } from '../../../src/formats/text';
import { digest } from '../../../src/maze/fingerprint';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { errorText } from '../../../src/messages/faults';
import { entriesOf } from '../../../src/saves/library';
import { mazes, moveLists, seeded } from '../arbitraries';
import { CAT_FLAP } from '../formats/samples';

const { maze: catFlap } = readMaze(CAT_FLAP);
const CODE = writeLink(catFlap);
const sealed = (text: string) => sealLink(deflateSync(strToU8(text)));
const linkLength = (maze) =>
  `https://example.org/xorgramana/#/link/${writeLink({ ...maze, solution: '' })}`.length;

/** The message for a link that is refused, or null for one whose maze plays. */
function refusalOf(code: string) {
  try {
    playAll(createMazeWorld(readLink(code).maze), 'rdlusrrddl');
    return null;
  } catch (error) {
    if (error instanceof LinkError) return errorText(error);
    throw error;
  }
}

test('a link gives its maze back, with or without a replay', () => {
  fc.assert(
    fc.property(mazes(), moveLists(), (maze, replay) => {
      const code = writeLink(maze, replay);
      expect(code).toMatch(/^[\w-]+$/);
      expect(readLink(code)).toEqual({
        maze: { ...maze, solution: replay || maze.solution },
        warnings: [],
        replay: replay ? { origin: '' } : null,
      });
    }),
    seeded(150),
  );
});

test('links of version 1 still open', () => {
  expect(digest(LINK_DICTIONARY)).toBe('0fjiw8h0aga6fh');
  expect(readLink(readFileSync('test/data/stored/link-1.txt', 'utf8')).maze).toEqual(catFlap);
});

test('every bundled maze fits in 1,000 characters, leaving aside its tips and its rooms’ ideas', () => {
  const lengths = [...entriesOf('xor'), ...entriesOf('xorgramana')].map(({ maze }) =>
    linkLength({ ...maze, tips: [], rooms: [] }),
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(1000);
});

test('every maze of 1987 fits in 1,000 characters', ({ skip }) => {
  skip(!hasOriginals, WITHOUT_ORIGINALS);
  const lengths = originalGames().map(({ file }) =>
    linkLength(readMaze(readFileSync(originalPath(file))).maze),
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(1000);
});

test('a link that is cut off anywhere says so', () => {
  for (let length = 0; length < CODE.length; length++)
    expect(refusalOf(CODE.slice(0, length))).toMatch(/cut off/);
});

test('a link with any one character changed is refused', () => {
  for (let at = 0; at < CODE.length; at++) {
    for (const character of ['A', 'z', '0', '%', 'é'].filter((other) => other !== CODE[at]))
      expect(refusalOf(CODE.slice(0, at) + character + CODE.slice(at + 1))).toMatch(/damaged|cut off/);
  }
});

test('line breaks in a link, and punctuation after it, are forgiven', () => {
  expect(readLink(`${CODE.slice(0, 30)}%0D%0A${CODE.slice(30, 60)}\n ${CODE.slice(60)}).`).maze).toEqual(
    catFlap,
  );
});

test('a link of a later version, or of an unplayable maze, names the cause', () => {
  expect(refusalOf(`2${CODE.slice(1)}`)).toMatch(/newer version/);
  expect(refusalOf(sealed(CAT_FLAP.replace('>', '.')))).toMatch(/no exit/);
});

test('a link may unpack to the limit of a file, and no further', () => {
  const padded = (size: number) => sealed(CAT_FLAP.padEnd(size, '\n'));
  expect(refusalOf(padded(MAX_FILE_BYTES))).toBeNull();
  expect(refusalOf(padded(MAX_FILE_BYTES + 1))).toMatch(/limit of 1 MB/);
  expect(refusalOf('1'.repeat(MAX_FILE_BYTES * 2))).toMatch(/limit of 1 MB/);
});

test('unpacking stops at the limit, and never reaches the rest', () => {
  // Were it all unpacked first, the missing end would be reported as damage.
  const bomb = deflateSync(new Uint8Array(MAX_FILE_BYTES * 8));
  expect(refusalOf(sealLink(bomb.subarray(0, bomb.length / 2)))).toMatch(/limit of 1 MB/);
});

test('mutated bytes under a good checksum give a maze or a message', () => {
  const deflated = deflateSync(strToU8(CAT_FLAP));
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat(deflated.length - 1)), fc.nat(255)), { maxLength: 3 });
  const outcomes = new Set();
  fc.assert(
    fc.property(changes, fc.constantFrom(0, 0, 0, 1, 40, deflated.length), (changed, cut) => {
      const bytes = deflated.slice();
      for (const [at, byte] of changed) bytes[at] = byte;
      outcomes.add(refusalOf(sealLink(bytes.subarray(0, bytes.length - cut)))?.slice(0, 19) ?? 'plays');
    }),
    seeded(600),
  );
  expect([...outcomes].sort()).toEqual(['The link does not h', 'The link is damaged', 'plays']);
});
