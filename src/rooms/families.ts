import { kindOfCode } from '../maze/objects';
import { codeOf } from './layout';

// A family is a letter and all that it can flip into. Tables are by character code.

function membersOf(code: number): number[] {
  const members = new Set([code]);
  for (const member of members) {
    for (const glyph of Object.values(kindOfCode(member)?.flips ?? {})) members.add(codeOf(glyph));
  }
  return [...members].sort((a, b) => a - b);
}

export const MEMBERS: readonly (readonly number[])[] = Array.from({ length: 128 }, (_, code) =>
  membersOf(code),
);
/** The family's first member, which names it. */
export const FAMILY = Uint8Array.from(MEMBERS, (members) => members[0]);
