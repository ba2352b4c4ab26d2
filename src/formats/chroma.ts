import { mazeWith } from '../maze/maze';
import { Field } from './maze-fields';
import { readChoice } from './maze-values';
import { assertPlayable, FormatError, inRowsFrom, translateRows, type MazeFile } from './reading';

const SYMBOLS = ' %-|*daDAoSMmNn/T12';
const GLYPHS = '.#-|@fchvox[]{}>+12';

function isContent(line: string): boolean {
  return line !== '' && !line.startsWith('#');
}

export function isChroma(lines: readonly string[]): boolean {
  return lines.find(isContent)?.trim().toLowerCase() === 'chroma level';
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
  const [, width, height] =
    /^(\d+)\s+(\d+)$/.exec(size.value) ?? size.fail('Write the size as "size: 32 32".');
  // If only some rows are of another width, it is those rows that are wrong.
  if (!grid.some((row) => row.length === Number(width)) || Number(height) !== grid.length) {
    size.fail(
      `The size is given as ${width}×${height}, but the rows make ${grid[0]?.length ?? 0}×${grid.length}.`,
    );
  }
}

export function readChroma(lines: readonly string[]): MazeFile {
  const header = readHeader(lines);
  const mode = header.get('mode');
  if (mode?.value.toLowerCase() !== 'xor') {
    const place = mode?.placeOf() ?? { line: lines.findIndex(isContent) + 1, column: 1 };
    throw new FormatError(place, 'This Chroma level has no "mode: xor", so it belongs to a different game.');
  }
  const required = (key: string): Field => {
    const field = header.get(key);
    if (!field) throw new FormatError({ line: lines.length, column: 1 }, `There is no "${key}:" line.`);
    return field;
  };
  const data = required('data');
  const top = lines.findIndex((line, index) => index >= data.line && isContent(line));
  if (top < 0) data.fail('There are no rows after "data:".');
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
