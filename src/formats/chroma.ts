import { mazeWith } from '../maze/maze';
import { Field } from './maze-fields';
import { readChoice } from './maze-values';
import { assertPlayable, FormatError, inRowsFrom, translateRows, type MazeFile } from './reading';

const SYMBOLS = ' %-|*daDAoSMmNn/T12';
const GLYPHS = '.#-|@fchvox[]{}>+12';

function isContent(line: string): boolean {
  return line !== '' && !line.startsWith('#');
}

export function isChromaStart(line: string): boolean {
  return line.trim().toLowerCase() === 'chroma level';
}

export function isChroma(lines: readonly string[]): boolean {
  return isChromaStart(lines.find(isContent) ?? '');
}

function readHeader(lines: readonly string[]): Map<string, Field> {
  const header = new Map<string, Field>();
  for (const [index, text] of lines.entries()) {
    const colon = text.indexOf(':');
    if (!isContent(text) || colon < 0) continue;
    const field = new Field(text.slice(0, colon).trim().toLowerCase(), index + 1);
    field.append(text.slice(colon + 1), index + 1, colon + 2);
    header.set(field.key, field);
    if (field.key === 'data') break;
  }
  return header;
}

function assertSize(size: Field, grid: readonly string[]): void {
  const [, width, height] = /^(\d+)\s+(\d+)$/.exec(size.value) ?? size.fail({ code: 'badSize' });
  // If only some rows are of another width, it is those rows that are wrong.
  if (!grid.some((row) => row.length === Number(width)) || Number(height) !== grid.length) {
    size.fail({
      code: 'wrongSize',
      values: { width, height, columns: grid[0]?.length ?? 0, rows: grid.length },
    });
  }
}

/** Chroma saves a game as the level stands, with the moves that led there. That is not the maze. */
function assertAtStart(header: ReadonlyMap<string, Field>, lines: readonly string[]): void {
  const moves = header.get('moves');
  const line =
    Number(moves?.value) > 0 ? moves!.line : lines.findIndex((text) => /^(move|undo)data:/i.test(text)) + 1;
  if (line > 0) throw new FormatError({ line, column: 1 }, { code: 'chromaPosition' });
}

export function readChroma(lines: readonly string[]): MazeFile {
  const header = readHeader(lines);
  const mode = header.get('mode');
  if (mode?.value.toLowerCase() !== 'xor') {
    const place = mode?.placeOf() ?? { line: lines.findIndex(isContent) + 1, column: 1 };
    throw new FormatError(place, { code: 'otherChromaGame' });
  }
  assertAtStart(header, lines);
  const required = (key: string): Field => {
    const field = header.get(key);
    if (!field)
      throw new FormatError({ line: lines.length, column: 1 }, { code: 'missingKey', values: { key } });
    return field;
  };
  const data = required('data');
  const top = lines.findIndex((line, index) => index >= data.line && isContent(line));
  if (top < 0) data.fail({ code: 'noData' });
  // Chroma may append more after the rows, such as a stored solution.
  const end = lines.findIndex(
    (line, index) => index > top && (!isContent(line) || /^[a-z]+\s*:/i.test(line)),
  );
  const grid = translateRows(lines.slice(top, end < 0 ? undefined : end), top + 1, SYMBOLS, GLYPHS);
  assertSize(required('size'), grid);

  const player = header.get('player');
  const start = player && readChoice(player, ['1', '2']) === '2' ? 2 : 1;
  const maze = mazeWith({ title: header.get('title')?.value ?? '', rules: 'xor', start, grid });
  const inRows = inRowsFrom({ line: top + 1, column: 1 });
  assertPlayable(maze, (problem) =>
    problem.source.key === 'start' && player ? player.placeOf() : inRows(problem),
  );
  return { maze, warnings: [], replay: null };
}
