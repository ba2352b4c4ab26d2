import { axisOf } from '../../maze/directions';
import type { Move } from '../../maze/moves';
import { play, withEvents } from '../../maze/play';
import { WORDS_SOLVED } from '../../maze/world';
import { isOwnBlank } from '../blanks';
import type { Workbench } from '../search/workbench';
import { happeningsOf } from './happenings';
import { scoreOf, turnsOf, type TimedHappening, type Turn } from './turns';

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

function countReversals(pushes: readonly TimedHappening[]): number {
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
  const beats: TimedHappening[] = [];
  /** The blank that each letter fills in the last word that it is part of. */
  const homes = new Int32Array(world.Glyph.code.length).fill(-1);
  let lastWordMove = 0;
  for (let move = 1; move <= solution.length; move++) {
    const solvedBefore = world.counters[WORDS_SOLVED];
    const events = withEvents(world, () => play(world, solution[move - 1] as Move));
    for (const { verb, entity, glyph, cell, direction, other } of events.length > 1
      ? happeningsOf(world, events)
      : []) {
      beats.push({ verb, entity, glyph, cell, direction, other, move });
    }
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
