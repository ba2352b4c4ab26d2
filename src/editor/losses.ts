import type { Maze } from '../maze/maze';

/** What an edit took away that is not plain to see on the board. */
export interface Losses {
  /** Their spellings. */
  words: string[];
  /** Those of the words that are left. */
  gates: number;
  tips: number;
  rooms: number;
}

/** For an edit that only removes or shifts things, and so keeps the order of the words. Null if nothing is lost. */
export function lossesBetween(before: Maze, after: Maze): Losses | null {
  const left = [...after.words];
  const words: string[] = [];
  let gates = 0;
  for (const { spelling, clue, opens } of before.words) {
    if (left[0]?.spelling !== spelling || left[0].clue !== clue) words.push(spelling);
    else gates += Math.max(0, opens.length - left.shift()!.opens.length);
  }
  const tips = before.tips.length - after.tips.length;
  const rooms = before.rooms.length - after.rooms.length;
  return words.length + gates + tips + rooms > 0 ? { words, gates, tips, rooms } : null;
}
