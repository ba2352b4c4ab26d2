import { excerpt, FormatError, type Place } from './reading';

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

  fail(reason: string, offset = 0): never {
    throw new FormatError(this.placeOf(offset), reason);
  }
}

/** The fields above the grid, and the index of the `grid:` line. */
export function readFields(lines: readonly string[]): { fields: Field[]; gridIndex: number } {
  const fields: Field[] = [];
  // Measured from the key above, so that a file pasted with every line indented still reads.
  let keyIndent = 0;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (text === '' || text.startsWith(';')) continue;
    const above = fields.at(-1);
    const indent = text.search(/\S/);
    if (above && indent > keyIndent && !/^\s*grid\s*:$/i.test(text)) {
      above.append(text, line, 1);
      continue;
    }
    if (text.trimStart().startsWith(';')) continue;
    const colon = text.indexOf(':');
    if (colon < 1) {
      const reason = text.trimStart().startsWith('#')
        ? 'The rows of the maze need a "grid:" line above them. A comment starts with a semicolon.'
        : `Expected "key: value", but found ${excerpt(text)}.`;
      throw new FormatError({ line, column: 1 }, reason);
    }
    const field = new Field(text.slice(0, colon).trim().toLowerCase(), line);
    field.append(text.slice(colon + 1), line, colon + 2);
    if (field.key === 'grid') {
      if (field.value) field.fail('The rows of the grid start on the line below "grid:".');
      return { fields, gridIndex: index };
    }
    fields.push(field);
    keyIndent = indent;
  }
  throw new FormatError({ line: lines.length, column: 1 }, 'There is no "grid:" line.');
}
