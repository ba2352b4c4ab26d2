import type { Point } from '../../maze/maze';

export const CHECKS = [
  'size',
  'winnable',
  'par',
  'limit',
  'fair',
  'lesson',
  'clutter',
  'obvious',
  'shuffle',
] as const;
export type CheckName = (typeof CHECKS)[number];

/** What a room's file declares in its comments. */
export interface RoomNotes {
  lessons: string[];
  decoys: Point[];
  /** Cells that tightening must leave alone. */
  pins: Point[];
  /** The reason for each check that the room is excused. */
  exceptions: Partial<Record<CheckName, string>>;
  /** Declarations that could not be read. */
  unreadable: string[];
}

export function noNotes(): RoomNotes {
  return { lessons: [], decoys: [], pins: [], exceptions: {}, unreadable: [] };
}

/** Cells such as `3,4`, and rectangles such as `1,1 to 4,2`. Null if there is anything else. */
function readCells(text: string): Point[] | null {
  const cells: Point[] = [];
  const rest = text.replace(/(\d\d?), ?(\d\d?)(?: to (\d\d?), ?(\d\d?))?/g, (_, left, top, right, bottom) => {
    for (let y = Number(top); y <= Number(bottom ?? top); y++) {
      for (let x = Number(left); x <= Number(right ?? left); x++) cells.push({ x, y });
    }
    return '';
  });
  return cells.length > 0 && /^\s*(- .*)?$/.test(rest) ? cells : null;
}

/** Reads the `; lesson:`, `; decoy:`, `; pin:` and `; except:` lines of a `.maze` file. */
export function readNotes(text: string): RoomNotes {
  const notes = noNotes();
  for (const [line, anyCase, spaced] of text.matchAll(/^\uFEFF?; *(lesson|decoy|pin|except) *:(.*)$/gim)) {
    const [key, value] = [anyCase.toLowerCase(), spaced.trim()];
    if (key === 'lesson') {
      notes.lessons.push(value);
    } else if (key === 'except') {
      const [, name, reason] = /^(\w+) +- +(.+)$/.exec(value) ?? [];
      const check = CHECKS.find((known) => known === name && known !== 'winnable');
      if (check) notes.exceptions[check] = reason;
      else notes.unreadable.push(line);
    } else {
      const cells = readCells(value.split(' - ')[0]);
      if (cells) notes[key === 'pin' ? 'pins' : 'decoys'].push(...cells);
      else notes.unreadable.push(line);
    }
  }
  return notes;
}
