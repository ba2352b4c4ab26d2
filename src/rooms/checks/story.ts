import { glyphOf } from '../../maze/board';
import { axisOf } from '../../maze/directions';
import type { Move } from '../../maze/moves';
import { play, withEvents } from '../../maze/play';
import { WORDS_SOLVED, type MazeWorld } from '../../maze/world';
import { isOwnBlank } from '../blanks';
import { cellsApart, codeOf, isLetterCode } from '../layout';
import type { Workbench } from '../search/workbench';
import { happeningsOf, type Happening } from './happenings';

/** What each turn of thought is worth. A second of the same kind is worth half, and a third a quarter. */
export const TURN_WORTH = {
  /** A letter stops or holds up another, away from where it ends. */
  tool: 5,
  leavesBlank: 4,
  /** A push away from where the letter ends. */
  away: 2,
  /** A letter ends as another. */
  change: 2,
  /** A letter is flipped by a hit. */
  hit: 4,
  blast: 4,
  /** A shield stops a moving letter, or has one pushed onto it. */
  shieldAsTool: 3,
  /** One move brings several letters home. */
  chain: 3,
  precedence: 4,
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

/** What a solution asks of the player. */
export interface Story {
  moves: number;
  pushes: number;
  /** Pushes that undo the direction of the same letter's last push on that axis. */
  reversals: number;
  /** Blanks that hold their letter at the start, and all the blanks. */
  inPlace: number;
  blanks: number;
  /** The steps from the last word to the exit. */
  walkOut: number;
  /** The pushes among those steps. They hold no turn of thought. */
  pushesOut: number;
  turns: Turn[];
  score: number;
}

type Beat = Happening & { move: number };

function scoreOf(turns: readonly Turn[]): number {
  const shares: Partial<Record<TurnKind, number>> = {};
  let score = 0;
  for (const { kind } of turns) {
    const share = shares[kind] ?? 1;
    score += TURN_WORTH[kind] * share;
    shares[kind] = share / 2;
  }
  return score;
}

/** `world` is at the end of the solution. */
function turnsOf(world: MazeWorld, beats: readonly Beat[], homes: Int32Array): Turn[] {
  const turns = new Map<string, Turn>();
  const add = (kind: TurnKind, { entity, glyph, other, move }: Beat, key = entity): void => {
    if (!turns.has(kind + key)) turns.set(kind + key, { kind, glyph, other: other ? glyphOf(world, other) : '', move });
  };
  const movesIn = (entity: number, when: (move: number) => boolean): boolean =>
    beats.some((beat) => beat.entity === entity && beat.verb === 'moves' && when(beat.move));

  for (const beat of beats) {
    const { verb, entity, cell, move, other } = beat;
    const isLetter = isLetterCode(codeOf(beat.glyph));
    const home = homes[entity];
    if (verb === 'stops' || verb === 'holds') {
      // A letter that never moves is only a wall, and one that goes on at once has served nothing.
      const isUsed = movesIn(other, (at) => at === move);
      if (isLetter && isUsed && cell !== home && movesIn(entity, () => true)) add('tool', beat);
      const isWaiting = world.Shield.number[entity] !== 0 && !movesIn(entity, (at) => at === move);
      if (isWaiting) add('shieldAsTool', beat);
    } else if (verb === 'pushed' && home >= 0) {
      const next = cell + world.offsets[beat.direction];
      if (cellsApart(world.width, next, home) > cellsApart(world.width, cell, home)) add('away', beat);
    } else if (verb === 'rests' && isLetter && cell === home) {
      const isHome = (peer: Beat): boolean =>
        peer.move === move &&
        peer.verb === 'rests' &&
        peer.entity !== entity &&
        peer.cell === homes[peer.entity];
      if (beats.some(isHome)) add('chain', beat, move);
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
  return [...turns.values()];
}

function countReversals(pushes: readonly Beat[]): number {
  const lastWay = new Map<number, number>();
  let reversals = 0;
  for (const { entity, direction } of pushes) {
    const key = entity * 4 + axisOf(direction);
    if ((lastWay.get(key) ?? direction) !== direction) reversals++;
    lastWay.set(key, direction);
  }
  return reversals;
}

/** Plays a solution on the bench, and rewinds. */
export function storyOf(bench: Workbench, solution: string): Story {
  const { world } = bench;
  bench.rewind();
  const blanks = [...new Set(world.words.flatMap(({ cells }) => cells))];
  const inPlace = blanks.filter((cell) => isOwnBlank(world, cell, world.Glyph.code[world.grid[cell]])).length;
  const beats: Beat[] = [];
  /** The blank that each letter fills in the last word that it is part of. */
  const homes = new Int32Array(world.Glyph.code.length).fill(-1);
  let lastWordMove = 0;
  for (let move = 1; move <= solution.length; move++) {
    const solvedBefore = world.counters[WORDS_SOLVED];
    const events = withEvents(world, () => play(world, solution[move - 1] as Move));
    if (events.length > 1)
      for (const happening of happeningsOf(world, events)) beats.push({ ...happening, move });
    if (world.counters[WORDS_SOLVED] === solvedBefore) continue;
    lastWordMove = move;
    for (const event of events) {
      if (event.type !== 'solved') continue;
      for (const cell of world.words[event.word].cells) homes[world.grid[cell]] = cell;
    }
  }
  const pushes = beats.filter(({ verb }) => verb === 'pushed');
  const lastMove = lastWordMove || solution.length;
  const turns = turnsOf(
    world,
    beats.filter(({ move }) => move <= lastMove),
    homes,
  );
  bench.rewind();
  return {
    moves: solution.length,
    pushes: pushes.length,
    reversals: countReversals(pushes),
    inPlace,
    blanks: blanks.length,
    walkOut: solution.length - lastWordMove,
    pushesOut: pushes.filter(({ move }) => move > lastMove).length,
    turns,
    score: scoreOf(turns),
  };
}

export const MOST_PUSHES = 24;
export const MOST_REVERSALS = 4;

export function isShuffle({ pushes, reversals }: Story): boolean {
  return pushes > MOST_PUSHES || reversals > MOST_REVERSALS;
}
