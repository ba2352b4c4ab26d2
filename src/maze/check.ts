import type { Coded } from './coded';
import {
  findGlyph,
  isSpellable,
  MAX_MOVES,
  MAX_SIDE,
  MIN_SIDE,
  wordCells,
  type Maze,
  type Point,
  type Tip,
} from './maze';
import { FLOOR_GLYPH, isAllowed, kindOf, OBJECTS, type ObjectKind } from './objects';
import { RULE_SETS } from './rule-sets';

type ShapeCode = 'size' | 'raggedFirstRow' | 'raggedRow';
type CellCode = 'unknownGlyph' | 'holeInBorder' | 'foreignLetter';
type CountCode = 'extraShield' | 'noShield' | 'absentStart' | 'teleports' | 'noExit' | 'moves';
type WordCode = 'foreignWord' | 'spelling' | 'wordOffGrid' | 'gate';
export type ProblemCode = ShapeCode | CellCode | CountCode | WordCode | 'tipOffGrid' | 'roomOffGrid';

/** Something that makes a maze unplayable. The file reader and the editor both report these. */
export interface MazeProblem extends Coded<ProblemCode> {
  /** The cell to look at, if there is one. It may lie off the grid. */
  cell?: Point;
  /** The part of the description that is at fault, with the place of a word or tip and of a gate. */
  source:
    { key: 'grid' | 'start' | 'moves' } | { key: 'word' | 'tip' | 'room'; index: number; gate?: number };
}

function inGrid(code: ProblemCode, cell?: Point, values?: MazeProblem['values']): MazeProblem {
  return { code, values, cell, source: { key: 'grid' } };
}

export function pointText({ x, y }: Point): string {
  return `${x},${y}`;
}

function* checkShape({ grid }: Maze): Generator<MazeProblem> {
  const width = grid[0]?.length ?? 0;
  const size = { width, height: grid.length, least: MIN_SIDE, most: MAX_SIDE };
  if (width > MAX_SIDE || grid.length > MAX_SIDE) {
    yield inGrid('size', width > MAX_SIDE ? { x: MAX_SIDE, y: 0 } : { x: 0, y: MAX_SIDE }, size);
    return;
  }
  const y = grid.findIndex((row) => row.length !== width);
  const below = grid[1]?.length;
  if (y === 1 && grid.length > 2 && grid.every((row, index) => index === 0 || row.length === below)) {
    yield inGrid('raggedFirstRow', { x: Math.min(width, below), y: 0 }, { length: width, expected: below });
  } else if (y >= 0) {
    const { length } = grid[y];
    yield inGrid('raggedRow', { x: Math.min(width, length), y }, { length, expected: width });
  } else if (width < MIN_SIDE || grid.length < MIN_SIDE) {
    yield inGrid('size', undefined, size);
  }
}

function* checkCells({ grid, rules }: Maze): Generator<MazeProblem> {
  for (const [y, row] of grid.entries()) {
    for (let x = 0; x < row.length; x++) {
      const glyph = row[x];
      const kind = kindOf(glyph);
      const isBorder = x === 0 || y === 0 || x === row.length - 1 || y === grid.length - 1;
      if (!kind && glyph !== FLOOR_GLYPH) yield inGrid('unknownGlyph', { x, y }, { glyph });
      else if (isBorder && !kind?.wall) yield inGrid('holeInBorder', { x, y });
      else if (kind && !isAllowed(kind, rules)) yield inGrid('foreignLetter', { x, y }, { glyph, rules });
    }
  }
}

function* checkCounts({ grid, start, moves }: Maze): Generator<MazeProblem> {
  const cellsOf = (test: (kind: ObjectKind) => unknown): Point[] =>
    OBJECTS.filter(test).flatMap(({ glyph }) => findGlyph(grid, glyph));
  const shields = [1, 2].map((number) => cellsOf(({ shield }) => shield === number));
  for (const [index, cells] of shields.entries())
    if (cells.length > 1) yield inGrid('extraShield', cells[1], { shield: index + 1 });
  if (shields.flat().length === 0) yield inGrid('noShield');
  else if (shields[start - 1].length === 0)
    yield { code: 'absentStart', values: { shield: start }, source: { key: 'start' } };
  const teleports = cellsOf(({ teleport }) => teleport);
  if (teleports.length === 1 || teleports.length > 2)
    yield inGrid('teleports', teleports[2] ?? teleports[0], { count: teleports.length });
  if (cellsOf(({ exit }) => exit).length === 0) yield inGrid('noExit');
  if (!Number.isInteger(moves) || moves < 1 || moves > MAX_MOVES)
    yield { code: 'moves', values: { most: MAX_MOVES }, source: { key: 'moves' } };
}

function* checkWords({ grid, words, rules }: Maze): Generator<MazeProblem> {
  for (const [index, word] of words.entries()) {
    const inWord = { cell: word.at, source: { key: 'word', index } } as const;
    if (!RULE_SETS[rules].hasWords) yield { code: 'foreignWord', ...inWord };
    else if (!isSpellable(word.spelling)) yield { code: 'spelling', ...inWord };
    else if (word.spelling.length > MAX_SIDE || wordCells(word).some(({ x, y }) => !grid[y]?.[x]))
      yield { code: 'wordOffGrid', ...inWord };
    for (const [gate, cell] of word.opens.entries()) {
      if (!kindOf(grid[cell.y]?.[cell.x] ?? '')?.filter)
        yield { code: 'gate', cell, source: { key: 'word', index, gate } };
    }
  }
}

function* checkRectangles(
  { grid }: Maze,
  key: 'tip' | 'room',
  rectangles: readonly Tip[],
): Generator<MazeProblem> {
  for (const [index, { from, to }] of rectangles.entries()) {
    const cell = [from, to].find(({ x, y }) => !grid[y]?.[x]);
    if (cell) yield { code: `${key}OffGrid`, cell, source: { key, index } };
  }
}

/** Every problem with a maze, one at a time, so that a caller who wants only the first pays only for that. */
export function* checkMaze(maze: Maze): Generator<MazeProblem> {
  const misshapen = [...checkShape(maze)];
  yield* misshapen;
  if (misshapen.length > 0) return;
  yield* checkCells(maze);
  yield* checkCounts(maze);
  yield* checkWords(maze);
  yield* checkRectangles(maze, 'tip', maze.tips);
  yield* checkRectangles(maze, 'room', maze.rooms);
}

/** The problems that keep even an unfinished maze from being drawn. */
export function* checkDraft(maze: Maze): Generator<MazeProblem> {
  yield* checkShape(maze);
  for (const problem of checkCells(maze)) if (problem.code === 'unknownGlyph') yield problem;
  for (const [index, { spelling, at }] of maze.words.entries())
    if (spelling.length > MAX_SIDE) yield { code: 'wordOffGrid', cell: at, source: { key: 'word', index } };
}
