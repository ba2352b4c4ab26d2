import type { Story } from '../checks/story';
import { TURN_WORTH, type Turn, type TurnKind } from '../checks/turns';
import { FAMILY, MEMBERS } from '../families';
import { codeOf, type Layout } from '../layout';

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

/** A letter that flips is named as the player first sees it. */
function asLaid(glyph: string, layout: Layout): string {
  const code = codeOf(glyph);
  const laid = layout.includes(code) ? code : layout.find((other) => FAMILY[other] === FAMILY[code]);
  return laid ? String.fromCharCode(laid) : glyph;
}

/** The turn that was asked for, if there is one, and otherwise the one worth most. */
export function ideaOf({ turns }: Story, layout: Layout, asked?: TurnKind): Idea | null {
  const worthOf = ({ kind }: Turn): number => (kind === asked ? Number.MAX_SAFE_INTEGER : TURN_WORTH[kind]);
  const [turn] = turns.filter(({ kind }) => kind in LESSONS).sort((a, b) => worthOf(b) - worthOf(a));
  if (!turn) return null;
  const glyph = turn.kind === 'leavesBlank' ? turn.glyph : asLaid(turn.glyph, layout);
  return { kind: turn.kind as IdeaKind, glyph, other: turn.other && asLaid(turn.other, layout) };
}

const familyText = (glyph: string): string =>
  glyph && MEMBERS[codeOf(glyph)].map((code) => String.fromCharCode(code)).join('/');

export function lessonOf({ kind, glyph, other }: Idea): string {
  return LESSONS[kind](familyText(glyph), familyText(other));
}
