import { WORD_LENGTH } from './words';

export const GAP = '.';

/** The row being filled. */
export interface Entry {
  /** As `p....t`. */
  cells: string;
  /** The place after the last letter entered. Letters from here to the first gap have been jumped over. */
  reached: number;
  /** The letters typed in a row. Six of them replace the row, whatever it held. */
  run: string;
  /** What was spelt before the last correction and still stands, so that a typist can mend a slip and go on. */
  kept: string;
  /** The letters taken from the panel in a row, if the last one was. */
  picks?: string;
}

export type EntryEffect =
  | { type: 'placed' | 'absorbed' | 'removed'; place: number }
  | { type: 'replaced' }
  /** A typed letter had no place, and waits for the rest of its word. */
  | { type: 'held' }
  | { type: 'full' }
  | { type: 'nothingToRemove' };

export type EntryChange = [Entry, EntryEffect];

export function newEntry(cells: string): Entry {
  return { cells, reached: 0, run: '', kept: '' };
}

/** Where the next letter would go: past the end if the row is full. */
export function nextPlace({ cells }: Entry): number {
  return cells.includes(GAP) ? cells.indexOf(GAP) : WORD_LENGTH;
}

export function isComplete(entry: Entry): boolean {
  return nextPlace(entry) === WORD_LENGTH;
}

function withCell(cells: string, place: number, letter: string): string {
  return cells.slice(0, place) + letter + cells.slice(place + 1);
}

function commonStart(first: string, second: string): string {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return first.slice(0, length);
}

function fillGap(entry: Entry, letter: string): EntryChange {
  if (isComplete(entry)) return [entry, { type: 'full' }];
  const place = nextPlace(entry);
  return [
    { ...newEntry(withCell(entry.cells, place, letter)), reached: place + 1 },
    { type: 'placed', place },
  ];
}

function fitTypedLetter(entry: Entry, letter: string): EntryChange {
  const { cells, reached } = entry;
  if (cells[reached] === letter)
    return [
      { ...entry, reached: reached + 1 },
      { type: 'absorbed', place: reached },
    ];
  if (isComplete(entry)) return [{ ...entry, reached: WORD_LENGTH }, { type: 'held' }];
  return fillGap(entry, letter);
}

/** A letter from the panel goes into the first empty place. On a phone the panel is the keyboard, so six in a row are a word. */
export function pickLetter(entry: Entry, letter: string): EntryChange {
  const [filled, effect] = fillGap(entry, letter);
  const picks = (entry.picks ?? '') + letter;
  if (picks.length !== WORD_LENGTH || effect.type !== 'full') return [{ ...filled, picks }, effect];
  return [{ ...newEntry(picks), reached: WORD_LENGTH }, { type: 'replaced' }];
}

/** A letter from a keyboard, whose typist may spell the known letters too, or leave them out. */
export function typeLetter(entry: Entry, letter: string): EntryChange {
  const [fitted, effect] = fitTypedLetter({ ...entry, picks: undefined }, letter);
  const run = entry.run + letter;
  const word = [run, entry.kept + run].find((letters) => letters.length === WORD_LENGTH);
  if (!word) return [{ ...fitted, run, kept: entry.kept }, effect];
  const spelt = { cells: word, reached: WORD_LENGTH, run: word === run ? '' : run, kept: '' };
  return [spelt, word === fitted.cells && effect.type !== 'held' ? effect : { type: 'replaced' }];
}

/** Removes the letter just before the place where the next would go, even a given one. */
export function correct(entry: Entry): EntryChange {
  const place = nextPlace(entry) - 1;
  if (place < 0) return [entry, { type: 'nothingToRemove' }];
  const cells = withCell(entry.cells, place, GAP);
  const kept = commonStart(entry.kept + entry.run, cells);
  return [
    { cells, reached: place, run: '', kept },
    { type: 'removed', place },
  ];
}
