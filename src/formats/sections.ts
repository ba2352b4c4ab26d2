import { keyOf } from './maze-fields';

/** The lines of one maze in a file, by index, from `start` up to `end`. */
export interface Section {
  start: number;
  end: number;
}

const GRID_LINE = /^\s*grid\s*:$/i;
const KEY_LINE = /^\s*[a-z]+\s*:/i;

export function sectionsFrom(starts: readonly number[], lineCount: number): Section[] {
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? lineCount }));
}

/**
 * Where the maze whose first key is at `index` starts. Keys that touch the rows above, and are parted by a blank
 * line from the next title, were meant for the maze above. They stay with it, and its reader says where they belong.
 */
function startOfMaze(lines: readonly string[], index: number): number {
  if (lines[index - 1] === '') return index;
  for (let at = index; at < lines.length; at++) {
    const key = keyOf(lines[at]);
    if (key === 'title') return lines[at - 1] === '' ? at : index;
    if (key === 'grid' || key === 'pack' || key === 'replay') break;
  }
  return index;
}

/** The mazes of a `.maze` file. A key below a grid starts the next, if there is another grid to come. */
export function nativeSections(lines: readonly string[]): Section[] {
  const lastGrid = lines.findLastIndex((line) => keyOf(line) === 'grid');
  const starts = [0];
  let isInGrid = false;
  for (let index = 0; index <= lastGrid; index++) {
    if (isInGrid && KEY_LINE.test(lines[index])) starts.push(startOfMaze(lines, index));
    if (KEY_LINE.test(lines[index])) isInGrid = GRID_LINE.test(lines[index]);
  }
  return sectionsFrom(starts, lines.length);
}
