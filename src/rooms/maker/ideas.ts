import type { Story } from '../checks/story';
import { TURN_WORTH, type Turn } from '../checks/turns';
import { MEMBERS } from '../families';
import { codeOf } from '../layout';

/** The turns of thought that can carry a room, each with the lesson that says it. */
const LESSONS = {
  tool: (who: string, whom: string) => `${who} stops ${whom} astray or ${who} holds ${whom} astray`,
  ledge: (who: string, whom: string) => `${who} stops ${whom} astray or ${who} holds ${whom} astray`,
  leavesBlank: (who: string) => `${who} leaves blank`,
  hit: (who: string) => `${who} flips by hit`,
  blast: (who: string) => `${who} explodes`,
  shieldAsTool: (_: string, whom: string) => `shield stops ${whom} or shield holds ${whom}`,
};
export type IdeaKind = keyof typeof LESSONS;

/** A room's main turn of thought, which fits a sentence. */
export interface Idea extends Pick<Turn, 'glyph' | 'other'> {
  kind: IdeaKind;
}

export function ideaOf({ turns }: Story): Idea | null {
  const [turn] = turns
    .filter(({ kind }) => kind in LESSONS)
    .sort((a, b) => TURN_WORTH[b.kind] - TURN_WORTH[a.kind]);
  return turn ? { kind: turn.kind as IdeaKind, glyph: turn.glyph, other: turn.other } : null;
}

const familyText = (glyph: string): string =>
  glyph && MEMBERS[codeOf(glyph)].map((code) => String.fromCharCode(code)).join('/');

export function lessonOf({ kind, glyph, other }: Idea): string {
  return LESSONS[kind](familyText(glyph), familyText(other));
}
