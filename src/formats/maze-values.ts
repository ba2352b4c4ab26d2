import type { Point, Tip, Word } from '../maze/maze';
import type { Field } from './maze-fields';
import { excerpt, plainText } from './reading';

/** What a value may be wanting next: a spelling, a cell, a direction or a keyword. */
type Part = 'spelling' | 'cell' | 'direction' | 'at' | 'opens' | 'to';

const CELL = /(\d+)\s*,\s*(\d+)/y;
/** In a draft, a word may have been moved off the top or the left. */
const DRAFT_CELL = /(-?\d{1,9})\s*,\s*(-?\d{1,9})/y;
const SPACE = /\s+|$/y;
const SPACE_OR_COMMA = /\s*[,;]\s*|\s+|$/y;

/** Reads a field's value from left to right, and fails at the first thing that does not fit. */
class Scanner {
  offset = 0;

  constructor(
    private readonly field: Field,
    private readonly isDraft: boolean,
  ) {}

  get rest(): string {
    return this.field.value.slice(this.offset);
  }

  get isDone(): boolean {
    return this.offset >= this.field.value.length;
  }

  /** `pattern` must be sticky, and take the white space after it. */
  take(pattern: RegExp, part: Part): RegExpExecArray {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.field.value);
    if (!match) return this.fail(part);
    this.offset = pattern.lastIndex;
    return match;
  }

  point(separator = SPACE): Point {
    const { offset } = this;
    const [, x, y] = this.take(this.isDraft ? DRAFT_CELL : CELL, 'cell');
    separator.lastIndex = this.offset;
    const isSeparated = separator.test(this.field.value);
    this.offset = isSeparated ? separator.lastIndex : offset;
    return isSeparated ? { x: Number(x), y: Number(y) } : this.fail('cell');
  }

  private fail(part: Part): never {
    const values = { part, key: this.field.key, found: excerpt(this.rest) };
    return this.field.fail({ code: this.isDone ? 'lineEnds' : 'unexpected', values }, this.offset);
  }
}

/** A word, and the offset in the value of each of its gates. */
export function readWord(field: Field, isDraft: boolean): { word: Word; gateOffsets: number[] } {
  const scanner = new Scanner(field, isDraft);
  const spelling = scanner.take(/(\S+)\s*/y, 'spelling')[1].toLowerCase();
  scanner.take(/at\s+/iy, 'at');
  const at = scanner.point();
  const direction = scanner.take(/(across|down)(?:\s+|$)/iy, 'direction')[1].toLowerCase();
  const word: Word = { spelling, at, direction: direction as Word['direction'], opens: [], clue: '' };
  const gateOffsets: number[] = [];
  if (!scanner.isDone) scanner.take(/opens(?:\s+|$)/iy, 'opens');
  while (!scanner.isDone) {
    gateOffsets.push(scanner.offset);
    word.opens.push(scanner.point(SPACE_OR_COMMA));
  }
  return { word, gateOffsets };
}

/** A tip or a room: a rectangle and a text. */
export function readTip(field: Field, isDraft: boolean): Tip {
  const scanner = new Scanner(field, isDraft);
  const from = scanner.point();
  scanner.take(/to\s+/iy, 'to');
  const to = scanner.point();
  return { from, to, text: plainText(scanner.rest) };
}

export function readChoice<const T extends string>(field: Field, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === field.value.toLowerCase());
  if (choice !== undefined) return choice;
  const allowed = { others: choices.slice(0, -1).join(', '), last: choices.at(-1)! };
  return field.fail({
    code: 'badChoice',
    values: { ...allowed, key: field.key, found: excerpt(field.value) },
  });
}

export function readNumber(field: Field, least: number, most: number): number {
  const number = /^\d+$/.test(field.value) ? Number(field.value) : NaN;
  if (number >= least && number <= most) return number;
  return field.fail({
    code: 'badNumber',
    values: { key: field.key, least, most, found: excerpt(field.value) },
  });
}
