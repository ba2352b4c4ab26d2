export const GAP = '.';

/** The two ways to fill a row. The control decides which is meant, never the letters. */
export type Way = 'word' | 'gaps';

/** The row being filled. */
export interface Entry {
  /** As `p....t`. */
  cells: string;
  /** The place after the last letter entered. The letters from here on are known ones, showing through. */
  reached: number;
}

export type EntryEffect =
  { type: 'placed' | 'removed'; place: number } | { type: 'full' | 'nothingToRemove' };

export type EntryChange = [Entry, EntryEffect];

export function newEntry(cells: string): Entry {
  return { cells, reached: 0 };
}

/** Where the next letter would go: past the end if there is no room. */
export function nextPlace({ cells, reached }: Entry, way: Way = 'gaps'): number {
  if (way === 'word') return reached;
  return cells.includes(GAP) ? cells.indexOf(GAP) : cells.length;
}

export function isComplete({ cells }: Entry): boolean {
  return !cells.includes(GAP);
}

function withCell(cells: string, place: number, letter: string): string {
  return cells.slice(0, place) + letter + cells.slice(place + 1);
}

function put(entry: Entry, letter: string, way: Way): EntryChange {
  const place = nextPlace(entry, way);
  if (place === entry.cells.length) return [entry, { type: 'full' }];
  return [
    { cells: withCell(entry.cells, place, letter), reached: place + 1 },
    { type: 'placed', place },
  ];
}

function remove(entry: Entry, way: Way, beneath = ''): EntryChange {
  const place = nextPlace(entry, way) - 1;
  if (place < 0) return [entry, { type: 'nothingToRemove' }];
  const cells = withCell(entry.cells, place, beneath[place] ?? GAP);
  return [
    { cells, reached: Math.min(place, entry.reached) },
    { type: 'removed', place },
  ];
}

/** Whole word: the letter goes into the next place from the left, over a known letter. */
export function typeLetter(entry: Entry, letter: string): EntryChange {
  return put(entry, letter, 'word');
}

/** Whole word: removes the last letter entered, and a known letter shows through again. */
export function erase(entry: Entry, known: string): EntryChange {
  return remove(entry, 'word', known);
}

/** Gaps: the letter goes into the first empty place. */
export function pickLetter(entry: Entry, letter: string): EntryChange {
  return put(entry, letter, 'gaps');
}

/** Gaps: removes the letter just before the place where the next would go, even a given one. */
export function correct(entry: Entry): EntryChange {
  return remove(entry, 'gaps');
}
