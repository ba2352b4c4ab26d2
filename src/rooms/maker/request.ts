import type { Maze, Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { fold } from '../../motus/words';
import type { Story } from '../checks/story';
import { codeOf, isLetterCode, MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../layout';
import type { Idea } from './ideas';
import type { Mechanic } from './mechanics';

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 7;
/** The longest that fits a screen with room to push at both ends. */
const LONGEST_STRETCHED_WORD = 9;
export const MOST_SPARES = 2;

/** The named difficulties, on a scale that runs from 0 to 5. */
export const DIFFICULTIES = { easy: 0, medium: 2.5, hard: 5 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;

export interface RoomRequest {
  /** As it was typed. */
  word: string;
  seed: number;
  /** Medium, if absent. */
  difficulty?: Difficulty | number;
  /** In moves tried. The same request gives the same room on any machine. */
  work?: number;
  /** Something that the room should not be winnable without. */
  mechanic?: Mechanic;
  /** Letters that are not in the word, up to `MOST_SPARES`. */
  spares?: number;
  /** Rows that give the room its size. Its edge becomes wall, each `#` stays, and the rest is the maker's. */
  outline?: readonly string[];
  /** Folded words that must not be able to stand on the blanks. Send only those of the word's length. */
  dictionary?: readonly string[];
  clue?: string;
  /** Takes a word of 8 or 9 letters too, whose room is less often a real puzzle. */
  allowsLongWord?: boolean;
}

export interface MadeRoom {
  /** With its solution. The title is a number. */
  maze: Maze;
  story: Story;
  /** Its main turn of thought, if it has one that no short solution avoids. */
  idea: Idea | null;
  /** True if no solution is shorter. */
  isParProved: boolean;
  /** 6 pushes or more, 80 moves or fewer, at most a third of the letters in place, and not obvious. */
  isRealPuzzle: boolean;
  /** True if it also has an idea, the mechanic asked for, no clutter, and no rival in the dictionary. */
  isAsAsked: boolean;
  score: number;
}

export type Refusal =
  | { code: 'notALetter'; character: string }
  | { code: 'tooShort' | 'tooLong'; length: number; limit: number }
  /** Every letter is `x`, which cannot be pushed. */
  | { code: 'nothingMoves' }
  /** The mechanic needs a letter that flips, and the word has none. */
  | { code: 'nothingFlips' }
  | { code: 'outlineTooLarge' | 'outlineTooSmall' };

export interface Place {
  at: Point;
  direction: 'across' | 'down';
}

/** Letters that Unicode does not decompose. */
const PLAIN_FORMS: Record<string, string> = { ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

/** The word as a room spells it: in lower case, without accents. */
export function spellingOf(word: string): string {
  return fold(word.trim().normalize('NFKC')).replace(/[^a-z]/gu, (letter) => PLAIN_FORMS[letter] ?? letter);
}

export function levelOf({ difficulty = 'medium' }: RoomRequest): number {
  return typeof difficulty === 'number' ? difficulty : DIFFICULTIES[difficulty];
}

/** Every place in an outline where a word of this length fits. */
export function placesIn(outline: readonly string[], length: number): Place[] {
  const isFree = (x: number, y: number): boolean =>
    x > 0 && y > 0 && y < outline.length - 1 && x < outline[0].length - 1 && outline[y][x] !== '#';
  const steps = Array.from({ length }, (_, step) => step);
  return outline.flatMap((row, y) =>
    Array.from(row, (_, x) => x).flatMap((x): Place[] => [
      ...(steps.every((step) => isFree(x + step, y)) ? [{ at: { x, y }, direction: 'across' as const }] : []),
      ...(steps.every((step) => isFree(x, y + step)) ? [{ at: { x, y }, direction: 'down' as const }] : []),
    ]),
  );
}

function outlineRefusal(outline: readonly string[], length: number): Refusal | null {
  if (outline.length > MAX_ROOM_HEIGHT || outline.some((row) => row.length > MAX_ROOM_WIDTH)) {
    return { code: 'outlineTooLarge' };
  }
  // Each letter needs a blank and somewhere to start, and then there are the shield and the exit.
  const isCramped = placesIn(outline, 1).length / 2 < 2 * length + 2;
  return isCramped || placesIn(outline, length).length === 0 ? { code: 'outlineTooSmall' } : null;
}

/** Why no room can be made for a request, or null if one may be. */
export function refusalOf({
  word,
  mechanic,
  outline,
  allowsLongWord,
}: Omit<RoomRequest, 'seed'>): Refusal | null {
  const letters = [...spellingOf(word)];
  const { length } = letters;
  const character = letters.find((letter) => !/[a-z]/.test(letter));
  if (character) return { code: 'notALetter', character };
  if (length < SHORTEST_WORD) return { code: 'tooShort', length, limit: SHORTEST_WORD };
  const limit = allowsLongWord ? LONGEST_STRETCHED_WORD : LONGEST_WORD;
  if (length > limit) return { code: 'tooLong', length, limit };
  if (!letters.some((letter) => isLetterCode(codeOf(letter)))) return { code: 'nothingMoves' };
  const needsFlip = mechanic === 'hit' || mechanic === 'change';
  if (needsFlip && !letters.some((letter) => kindOf(letter)!.flips)) return { code: 'nothingFlips' };
  return outline ? outlineRefusal(outline, length) : null;
}
