import type { Point } from '../maze/maze';
import { assertPlayable, excerpt, FormatError, type MazeFile, type Place } from './reading';
import { GLYPHS, SIDE, xorCursesMaze } from './xorcurses';

const MAGIC = 'XorCurses__Map';
const DATA_PER_LINE = 48;
const LINE_LENGTH = DATA_PER_LINE + 4;
const POSITION_COUNT = 8;

// Offsets in the joined data.
const SCORE_AT = MAGIC.length + 20;
const POSITIONS_AT = SCORE_AT + 4;
const CELLS_AT = POSITIONS_AT + POSITION_COUNT * 4;
const CELLS_END = CELLS_AT + SIDE * SIDE;

export function isXorCursesMapStart(line: string): boolean {
  return line.startsWith(MAGIC);
}

export function isXorCursesMap(lines: readonly string[]): boolean {
  return isXorCursesMapStart(lines.find(Boolean) ?? '');
}

/** Fletcher-16, as XorCurses writes it. */
export function checksum(data: string): string {
  let simple = 0;
  let running = 0;
  for (let index = 0; index < data.length; index++) {
    simple = (simple + data.charCodeAt(index)) % 255;
    running = (running + simple) % 255;
  }
  return [simple, running].map((sum) => (sum || 255).toString(16).padStart(2, '0')).join('');
}

function dataOf(text: string | undefined, line: number): string {
  if (text === undefined) throw new FormatError({ line: line - 1, column: 1 }, { code: 'cutShort' });
  if (text.length !== LINE_LENGTH) {
    const place = { line, column: Math.min(text.length, LINE_LENGTH) + 1 };
    throw new FormatError(place, {
      code: 'lineLength',
      values: { length: text.length, expected: LINE_LENGTH },
    });
  }
  const data = text.slice(0, DATA_PER_LINE);
  if (text.slice(DATA_PER_LINE).toLowerCase() !== checksum(data)) {
    throw new FormatError({ line, column: DATA_PER_LINE + 1 }, { code: 'checksum' });
  }
  return data;
}

/** The even rows come first, then the odd ones. */
function offsetOfCell({ x, y }: Point): number {
  return CELLS_AT + ((y >> 1) + (y % 2) * (SIDE / 2)) * SIDE + x;
}

export function readXorCursesMap(lines: readonly string[]): MazeFile {
  const first = lines.findIndex(Boolean);
  const placeOf = (offset: number): Place => ({
    line: first + 1 + Math.floor(offset / DATA_PER_LINE),
    column: 1 + (offset % DATA_PER_LINE),
  });
  let data = '';
  for (let index = first; data.length < CELLS_END; index++) data += dataOf(lines[index], index + 1);

  const notHex = data.slice(SCORE_AT, CELLS_END).search(/[^0-9a-f]/i);
  if (notHex >= 0) {
    const offset = SCORE_AT + notHex;
    throw new FormatError(placeOf(offset), { code: 'notHex', values: { found: excerpt(data[offset]) } });
  }
  const hex = (offset: number, digits: number): number => parseInt(data.slice(offset, offset + digits), 16);
  const positions = Array.from({ length: POSITION_COUNT }, (_, index) => {
    const offset = POSITIONS_AT + index * 4;
    return { x: hex(offset, 2), y: hex(offset + 2, 2) };
  });
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => GLYPHS[hex(offsetOfCell({ x, y }), 1)]).join(''),
  );
  const maze = xorCursesMaze(data.slice(MAGIC.length, SCORE_AT), rows, positions);
  assertPlayable(maze, ({ cell = { x: 0, y: 0 } }) => placeOf(offsetOfCell(cell)));
  return { maze, warnings: [], replay: null };
}
