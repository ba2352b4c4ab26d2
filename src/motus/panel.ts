import { ALPHABET, type Language } from './words';

export const LAYOUTS = ['abc', 'qwerty', 'azerty'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A to Z, then the two arrows. */
export const PANEL_KEYS: readonly string[] = [...ALPHABET, 'submit', 'correct'];
export const PANEL_COLUMNS = 7;

const ROWS: Record<Layout, (readonly string[])[]> = {
  abc: [0, 1, 2, 3].map((row) => PANEL_KEYS.slice(row * PANEL_COLUMNS, (row + 1) * PANEL_COLUMNS)),
  qwerty: [[...'qwertyuiop'], [...'asdfghjkl'], ['correct', ...'zxcvbnm', 'submit']],
  azerty: [[...'azertyuiop'], [...'qsdfghjklm'], ['correct', ...'wxcvbn', 'submit']],
};

export const USUAL_LAYOUTS: Record<Language, Layout> = { en: 'qwerty', fr: 'azerty', it: 'qwerty' };

/** A key's place on the panel, in halves of a letter's width. */
export interface PanelKey {
  name: string;
  row: number;
  left: number;
  width: number;
}

/** In reading order. The arrows widen to fill a short row, and a short row of letters is centred. */
export function keysOf(layout: Layout): PanelKey[] {
  const rows = ROWS[layout];
  return rows.flatMap((names, row) => {
    const spare = rows[0].length - names.length;
    let right = names.includes('submit') ? 0 : spare;
    return names.map((name) => {
      const width = name.length > 1 ? 2 + spare : 2;
      right += width;
      return { name, row, left: right - width, width };
    });
  });
}

/** The cursor, an index into `keysOf`, wraps round each edge, and goes up or down to the nearest key. */
export function moveCursor(cursor: number, across: number, down: number, layout: Layout = 'abc'): number {
  const keys = keysOf(layout);
  const from = keys[cursor];
  const rows = ROWS[layout].length;
  const row = keys.filter((key) => key.row === (from.row + down + rows) % rows);
  const offset = (key: PanelKey): number => key.left + key.width / 2 - (from.left + from.width / 2);
  // A tie goes right on the way down and left on the way up, so that one undoes the other.
  const distance = (key: PanelKey): number => Math.abs(offset(key) - down / 4);
  const nearest = row.reduce((best, key) => (distance(key) < distance(best) ? key : best));
  return keys.indexOf(row[(row.indexOf(nearest) + across + row.length) % row.length]);
}
