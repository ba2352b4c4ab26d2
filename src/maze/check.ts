import {
  ANY_SHIELD,
  findGlyph,
  MAX_MOVES,
  MAX_SIDE,
  MIN_SIDE,
  wordCells,
  type Maze,
  type Point,
  type Tip,
} from './maze';
import { FLOOR_GLYPH, isAllowed, kindOf } from './objects';
import { RULE_SETS } from './rule-sets';

/** Something that makes a maze unplayable. The file reader and the editor both report these. */
export interface MazeProblem {
  message: string;
  /** The cell to look at, if there is one. It may lie off the grid. */
  cell?: Point;
  /** The part of the description that is at fault, with the place of a word or tip and of a gate. */
  source:
    { key: 'grid' | 'start' | 'moves' } | { key: 'word' | 'tip' | 'room'; index: number; gate?: number };
}

const GRID = { key: 'grid' } as const;

export function pointText({ x, y }: Point): string {
  return `${x},${y}`;
}

function quotedGlyph(glyph: string): string {
  const code = glyph.charCodeAt(0);
  if (glyph === '\t') return 'a tab';
  return code > 32 && code < 127
    ? `"${glyph}"`
    : `character U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
}

function* checkShape({ grid }: Maze): Generator<MazeProblem> {
  const width = grid[0]?.length ?? 0;
  const limits = `a maze is from ${MIN_SIDE}×${MIN_SIDE} to ${MAX_SIDE}×${MAX_SIDE}`;
  if (width > MAX_SIDE || grid.length > MAX_SIDE) {
    const cell = width > MAX_SIDE ? { x: MAX_SIDE, y: 0 } : { x: 0, y: MAX_SIDE };
    yield { message: `The grid is ${width}×${grid.length}, but ${limits}.`, cell, source: GRID };
    return;
  }
  const y = grid.findIndex((row) => row.length !== width);
  const below = grid[1]?.length;
  if (y === 1 && grid.length > 2 && grid.every((row, index) => index === 0 || row.length === below)) {
    const message = `The rows are ragged: this one has ${width} cells, and the others have ${below}.`;
    yield { message, cell: { x: Math.min(width, below), y: 0 }, source: GRID };
  } else if (y >= 0) {
    const message = `The rows are ragged: this one has ${grid[y].length} cells, and the first has ${width}.`;
    yield { message, cell: { x: Math.min(width, grid[y].length), y }, source: GRID };
  } else if (width < MIN_SIDE || grid.length < MIN_SIDE) {
    yield { message: `The grid is ${width}×${grid.length}, but ${limits}.`, source: GRID };
  }
}

function* checkCells({ grid, rules }: Maze): Generator<MazeProblem> {
  for (const [y, row] of grid.entries()) {
    for (let x = 0; x < row.length; x++) {
      const kind = kindOf(row[x]);
      const isBorder = x === 0 || y === 0 || x === row.length - 1 || y === grid.length - 1;
      let message = '';
      if (!kind && row[x] !== FLOOR_GLYPH) message = `Unknown glyph: ${quotedGlyph(row[x])}.`;
      else if (isBorder && !kind?.wall) message = 'There is a hole in the border, which must be all wall.';
      else if (kind && !isAllowed(kind, rules)) {
        message = `An xor maze has no letter "${row[x]}": it uses only f, c, h, v, o and x.`;
      }
      if (message) yield { message, cell: { x, y }, source: GRID };
    }
  }
}

function* checkCounts({ grid, start, moves }: Maze): Generator<MazeProblem> {
  const shields = [findGlyph(grid, '1'), findGlyph(grid, '2')];
  for (const [index, cells] of shields.entries()) {
    if (cells.length > 1)
      yield { message: `There is more than one shield ${index + 1}.`, cell: cells[1], source: GRID };
  }
  if (shields.flat().length === 0) {
    yield { message: 'There is no shield: a maze needs a 1, a 2, or both.', source: GRID };
  } else if (shields[start - 1].length === 0) {
    yield { message: `Shield ${start} is to start, but it is not in the grid.`, source: { key: 'start' } };
  }
  const teleports = findGlyph(grid, '+');
  if (teleports.length === 1 || teleports.length > 2) {
    const found = teleports.length === 1 ? 'is only one teleport' : `are ${teleports.length} teleports`;
    yield {
      message: `There ${found}: a maze has none or two.`,
      cell: teleports[2] ?? teleports[0],
      source: GRID,
    };
  }
  if (findGlyph(grid, '>').length === 0) yield { message: 'There is no exit (>).', source: GRID };
  if (!Number.isInteger(moves) || moves < 1 || moves > MAX_MOVES) {
    const message = `The moves allowed must be a whole number from 1 to ${MAX_MOVES.toLocaleString('en-GB')}.`;
    yield { message, source: { key: 'moves' } };
  }
}

function* checkWords({ grid, words, rules }: Maze): Generator<MazeProblem> {
  for (const [index, word] of words.entries()) {
    const fault = (message: string): MazeProblem => ({
      message,
      cell: word.at,
      source: { key: 'word', index },
    });
    if (!RULE_SETS[rules].hasWords) yield fault('An xor maze has no words.');
    else if (!/^[a-z*]+$/.test(word.spelling)) {
      yield fault(`A word is spelt with the letters a to z, and ${ANY_SHIELD} for a shield.`);
    } else if (word.spelling.length > MAX_SIDE || wordCells(word).some(({ x, y }) => !grid[y]?.[x])) {
      yield fault(`The word at ${pointText(word.at)} runs off the grid.`);
    }
    for (const [gate, cell] of word.opens.entries()) {
      if (kindOf(grid[cell.y]?.[cell.x] ?? '')?.filter) continue;
      const message = `The gate at ${pointText(cell)} is not a force field (- or |).`;
      yield { message, cell, source: { key: 'word', index, gate } };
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
    if (cell)
      yield {
        message: `The ${key}'s cell ${pointText(cell)} is off the grid.`,
        cell,
        source: { key, index },
      };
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
