import type { Point, Tip, Word } from '../maze/maze';
import type { Field } from './maze-fields';
import { excerpt } from './reading';

/** Reads a field's value from left to right, and fails at the first thing that does not fit. */
class Scanner {
  offset = 0;

  constructor(
    private readonly field: Field,
    private readonly example: string,
  ) {}

  get rest(): string {
    return this.field.value.slice(this.offset);
  }

  get isDone(): boolean {
    return this.offset >= this.field.value.length;
  }

  /** `pattern` must be sticky, and take the white space after it. */
  take(pattern: RegExp, wanted: string): RegExpExecArray {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.field.value);
    if (!match) {
      const found = this.isDone ? 'the line ends' : `found ${excerpt(this.rest)}`;
      return this.field.fail(`Expected ${wanted}, but ${found}. Write it as: ${this.example}`, this.offset);
    }
    this.offset = pattern.lastIndex;
    return match;
  }

  point(): Point {
    const [, x, y] = this.take(/(\d+)\s*,\s*(\d+)(?:\s+|$)/y, 'a cell as x,y');
    return { x: Number(x), y: Number(y) };
  }
}

/** A word, and the offset in the value of each of its gates. */
export function readWord(field: Field): { word: Word; gateOffsets: number[] } {
  const scanner = new Scanner(field, 'word: cat at 1,3 across opens 6,2');
  const spelling = scanner.take(/(\S+)\s*/y, 'a spelling')[1].toLowerCase();
  scanner.take(/at\s+/iy, '"at"');
  const at = scanner.point();
  const direction = scanner.take(/(across|down)(?:\s+|$)/iy, '"across" or "down"')[1].toLowerCase();
  const word: Word = { spelling, at, direction: direction as Word['direction'], opens: [], clue: '' };
  const gateOffsets: number[] = [];
  if (!scanner.isDone) scanner.take(/opens(?:\s+|$)/iy, '"opens"');
  while (!scanner.isDone) {
    gateOffsets.push(scanner.offset);
    word.opens.push(scanner.point());
  }
  return { word, gateOffsets };
}

/** A tip or a room: a rectangle and a text. */
export function readTip(field: Field): Tip {
  const scanner = new Scanner(field, `${field.key}: 1,1 to 8,5 Push the a to the right.`);
  const from = scanner.point();
  scanner.take(/to\s+/iy, '"to"');
  const to = scanner.point();
  return { from, to, text: scanner.rest };
}

export function readChoice<const T extends string>(field: Field, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === field.value.toLowerCase());
  return choice ?? field.fail(`"${field.key}" must be ${choices.join(' or ')}, not ${excerpt(field.value)}.`);
}

export function readNumber(field: Field, least: number, most: number): number {
  const number = /^\d+$/.test(field.value) ? Number(field.value) : NaN;
  if (number >= least && number <= most) return number;
  const range = `from ${least} to ${most}`;
  return field.fail(
    `"${field.key}" must be a whole number ${range}, in digits only, not ${excerpt(field.value)}.`,
  );
}
