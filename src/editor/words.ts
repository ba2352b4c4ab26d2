import { ANY_SHIELD, wordCells, type Maze, type Point, type Word } from '../maze/maze';
import { kindOf } from '../maze/objects';
import { spellingOf } from '../rooms/maker/request';
import { areaBetween, areaOfWord, contains, offset, samePoint } from './area';
import { glyphAt } from './grid';

/** Stands in a spelling for a letter that has not been chosen yet. */
export const UNSPELT = '?';

/** Blanks in a line from one cell towards another. Letters and shields that already fill them give the spelling. */
export function wordBetween(maze: Maze, from: Point, to: Point): Word {
  const by = offset(from, to);
  const direction = Math.abs(by.y) > Math.abs(by.x) ? 'down' : 'across';
  const end = direction === 'down' ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  const { x, y, width, height } = areaBetween(from, end);
  const word: Word = {
    spelling: UNSPELT.repeat(width * height),
    at: { x, y },
    direction,
    opens: [],
    clue: '',
  };
  const spelling = wordCells(word)
    .map((cell) => glyphAt(maze, cell))
    .map((glyph) => (kindOf(glyph)?.shield ? ANY_SHIELD : glyph))
    .join('');
  return spelling === asSpelling(spelling) ? { ...word, spelling } : word;
}

/** What is left of typed text when it is cut down to what a word can hold. "Café" gives "cafe". */
export function asSpelling(text: string): string {
  return spellingOf(text).replace(/[^a-z*]/g, '');
}

/** The index of a word with a blank on this cell, or -1. Where words cross, asking again gives the next. */
export function wordAt({ words }: Maze, cell: Point, after = -1): number {
  const here = words.flatMap((word, index) => (contains(areaOfWord(word), cell) ? [index] : []));
  return here.find((index) => index > after) ?? here[0] ?? -1;
}

export function changeWord(maze: Maze, index: number, change: Partial<Word>): Maze {
  return { ...maze, words: maze.words.with(index, { ...maze.words[index], ...change }) };
}

export function toggleGate(maze: Maze, index: number, cell: Point): Maze {
  const { opens } = maze.words[index];
  const others = opens.filter((gate) => !samePoint(gate, cell));
  return changeWord(maze, index, { opens: others.length < opens.length ? others : [...opens, cell] });
}

/** True for the same spelling on the same blanks. Different words may share blanks, and are spelt in turn. */
export function isSameWord(a: Word, b: Word): boolean {
  return a.spelling === b.spelling && a.direction === b.direction && samePoint(a.at, b.at);
}

/** Words that are the same become one, with the gates of all. */
export function withoutTwins(words: readonly Word[]): Word[] {
  const kept: Word[] = [];
  for (const word of words) {
    const index = kept.findIndex((other) => isSameWord(word, other));
    if (index < 0) {
      kept.push(word);
      continue;
    }
    const { opens, clue } = kept[index];
    const more = word.opens.filter((gate) => !opens.some((known) => samePoint(gate, known)));
    kept[index] = { ...word, opens: [...opens, ...more], clue: clue || word.clue };
  }
  return kept;
}
