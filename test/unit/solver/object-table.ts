import type * as Objects from '../../../src/maze/objects';

/** The module `maze/objects` as it would be with these rows added, or put in place of those of the same glyph. */
export function withRows(real: typeof Objects, rows: Objects.ObjectKind[]) {
  const byGlyph = new Map([...real.OBJECTS, ...rows].map((kind) => [kind.glyph, kind]));
  return {
    ...real,
    OBJECTS: [...byGlyph.values()],
    kindOf: (glyph) => byGlyph.get(glyph),
    kindOfCode: (code) => byGlyph.get(String.fromCharCode(code)),
  };
}
