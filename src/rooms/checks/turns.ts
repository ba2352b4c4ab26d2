import { glyphOf } from '../../maze/board';
import type { MazeWorld } from '../../maze/world';
import { cellsApart, codeOf, isLetterCode } from '../layout';
import type { Happening } from './happenings';

/** What each turn of thought is worth. A second of the same kind is worth half, and a third a quarter. */
export const TURN_WORTH = {
  /** A letter is moved to where it stops or holds up another, away from where it ends. */
  tool: 6,
  /** A letter does that from where it starts, and so must not be moved too soon. */
  ledge: 3,
  leavesBlank: 4,
  /** A push away from where the letter ends. */
  away: 1.5,
  /** A letter ends as another. */
  change: 1.5,
  /** A letter is flipped by a hit. */
  hit: 5,
  blast: 4,
  /** A shield stops a moving letter, or has one pushed onto it. */
  shieldAsTool: 3,
  /** One move brings several letters home. */
  chain: 3,
  precedence: 2,
  /** A letter uses up a force field. */
  field: 1,
  sacrifice: 4,
} as const;
export type TurnKind = keyof typeof TURN_WORTH;

export interface Turn {
  kind: TurnKind;
  glyph: string;
  /** The letter that it stops, holds or beats, or ''. */
  other: string;
  /** Counted from 1. */
  move: number;
}

export type TimedHappening = Happening & { move: number };

export function scoreOf(turns: readonly Turn[]): number {
  const shares: Partial<Record<TurnKind, number>> = {};
  let score = 0;
  for (const { kind } of turns) {
    const share = shares[kind] ?? 1;
    score += TURN_WORTH[kind] * share;
    shares[kind] = share / 2;
  }
  return score;
}

/** What a stop or a support amounts to. It serves only if the letter is then home, or is pushed on from there. */
function useOf(
  world: MazeWorld,
  beat: TimedHappening,
  motions: readonly TimedHappening[],
  homes: Int32Array,
): TurnKind | null {
  const { entity, other, move, cell } = beat;
  const own = motions.filter((motion) => motion.entity === entity);
  if (!motions.some((motion) => motion.entity === other && motion.move === move)) return null;
  const next = motions.find((motion) => motion.entity === other && motion.move > move);
  const turnsAside =
    beat.verb === 'stops' &&
    world.Gravitates.direction[other] !== 0 &&
    beat.direction !== world.Gravitates.direction[other];
  const isHome = cell - world.offsets[beat.direction] === homes[other];
  if (!turnsAside && (next ? next.verb !== 'pushed' : !isHome)) return null;
  if (world.Shield.number[entity] !== 0) return 'shieldAsTool';
  // A letter that never moves is only a wall.
  if (own.length === 0 || cell === homes[entity]) return null;
  return own[0].move < move ? 'tool' : 'ledge';
}

/** `world` is at the end of the solution, and `homes` holds the blank that each letter filled, or -1. */
export function turnsOf(world: MazeWorld, beats: readonly TimedHappening[], homes: Int32Array): Turn[] {
  const turns: (Turn & { key: number })[] = [];
  const add = (kind: TurnKind | null, { entity, glyph, other, move }: TimedHappening, key = entity): void => {
    if (!kind || turns.some((turn) => turn.kind === kind && turn.key === key)) return;
    turns.push({ kind, glyph, other: other ? glyphOf(world, other) : '', move, key });
  };
  const motions = beats.filter(({ verb }) => verb === 'pushed' || verb === 'falls' || verb === 'slides');
  const arrivals = beats.filter(({ verb, cell, entity }) => verb === 'rests' && cell === homes[entity]);

  for (const beat of beats) {
    const { verb, entity, cell, move } = beat;
    const isLetter = isLetterCode(codeOf(beat.glyph));
    const home = homes[entity];
    if (verb === 'stops' || verb === 'holds') {
      const hasStepped = beats.some(
        (peer) => peer.move === move && peer.entity === entity && peer.verb === 'moves',
      );
      if (!hasStepped && world.Wall.present[entity] === 0) add(useOf(world, beat, motions, homes), beat);
    } else if (verb === 'pushed' && home >= 0) {
      const next = cell + world.offsets[beat.direction];
      if (cellsApart(world.width, next, home) > cellsApart(world.width, cell, home)) add('away', beat);
    } else if (verb === 'rests' && isLetter && cell === home) {
      if (arrivals.some((peer) => peer.move === move && peer.entity !== entity)) add('chain', beat, move);
    } else if (verb === 'flips') {
      const isFirst = beats.find((peer) => peer.entity === entity && peer.verb === 'flips') === beat;
      if (isFirst && home >= 0 && glyphOf(world, entity) !== beat.glyph) add('change', beat);
    } else if (verb === 'leaves blank' && isLetter) add('leavesBlank', beat);
    else if (verb === 'flips by hit') add('hit', beat);
    else if (verb === 'explodes') add('blast', beat);
    else if (verb === 'beats') add('precedence', beat);
    else if (verb === 'uses field' && isLetter) add('field', beat);
    else if (verb === 'crushed') add('sacrifice', beat);
  }
  return turns.map(({ kind, glyph, other, move }) => ({ kind, glyph, other, move }));
}
