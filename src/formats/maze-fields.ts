import type { Fault } from './errors';
import { excerpt, FormatError, type Place, type Warning } from './reading';

const KEY_LINE =
  /^\s*(pack|replay|origin|title|author|rules|moves|start|hue|word|clue|hint|tip|room|solution|grid)\s*:/i;

/** The key that a line starts with, if it is one of the format's. */
export function keyOf(line: string): string | null {
  return KEY_LINE.exec(line)?.[1].toLowerCase() ?? null;
}

/** A `key: value` line of a `.maze` file, with the indented lines that continue it. */
export class Field {
  value = '';
  private readonly parts: { offset: number; place: Place }[] = [];

  constructor(
    readonly key: string,
    readonly line: number,
  ) {}

  append(text: string, line: number, firstColumn: number): void {
    const trimmed = text.trimStart();
    if (this.value) this.value += ' ';
    this.parts.push({
      offset: this.value.length,
      place: { line, column: firstColumn + text.length - trimmed.length },
    });
    this.value += trimmed;
  }

  /** Where in the file a character of the value stands. */
  placeOf(offset = 0): Place {
    const { offset: start, place } = this.parts.findLast((part) => part.offset <= offset)!;
    return { line: place.line, column: place.column + offset - start };
  }

  fail(fault: Fault, offset = 0): never {
    throw new FormatError(this.placeOf(offset), fault);
  }
}

/** The fields above the grid, and the index of the `grid:` line. */
export function readFields(
  lines: readonly string[],
  { start, end }: { start: number; end: number },
  warn: (warning: Warning) => void,
): { fields: Field[]; gridIndex: number } {
  const fields: Field[] = [];
  // Measured from the key above, so that a file pasted with every line indented still reads.
  let keyIndent = 0;
  for (let index = start; index < end; index++) {
    const text = lines[index];
    const line = index + 1;
    if (text === '' || text.startsWith(';')) continue;
    const above = fields.at(-1);
    const indent = text.search(/\S/);
    if (above && indent > keyIndent && !/^\s*grid\s*:$/i.test(text)) {
      const key = keyOf(text);
      // The key above may be unknown, and then it is not ours to print.
      if (key && keyOf(`${above.key}:`))
        warn({ code: 'joinedKey', values: { key, above: above.key }, place: { line, column: indent + 1 } });
      above.append(text, line, 1);
      continue;
    }
    if (text.trimStart().startsWith(';')) continue;
    const colon = text.indexOf(':');
    if (colon < 1) {
      const fault: Fault = text.trimStart().startsWith('#')
        ? { code: 'rowsWithoutGrid' }
        : { code: 'notKeyValue', values: { found: excerpt(text) } };
      throw new FormatError({ line, column: 1 }, fault);
    }
    const field = new Field(text.slice(0, colon).trim().toLowerCase(), line);
    field.append(text.slice(colon + 1), line, colon + 2);
    if (field.key === 'grid') {
      if (field.value) field.fail({ code: 'rowsBesideGrid' });
      return { fields, gridIndex: index };
    }
    fields.push(field);
    keyIndent = indent;
  }
  throw new FormatError({ line: end, column: 1 }, { code: 'missingKey', values: { key: 'grid' } });
}
