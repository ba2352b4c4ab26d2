import { glyphOf } from '../../maze/board';
import { DIRECTION_NAMES } from '../../maze/directions';
import type { Maze } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { isOwnBlank } from '../blanks';
import { codeOf, isLetterCode } from '../layout';
import type { Ban, Played } from '../search/query';
import { happeningsOf, solvesBefore, VERBS, type Happening } from './happenings';

type Test = (move: Played, happenings: readonly Happening[]) => boolean;
interface Clause {
  test: Test;
  stop?: number;
}

const CLAUSE = new RegExp(
  `^(?<who>\\S+) (?<verb>${VERBS.join('|')})(?: (?!(?:left|right|up|down|astray|at)\\b|\\d+,)(?<whom>\\S+))?` +
    '(?: (?<way>left|right|up|down))?(?: (?:at )?(?<x>\\d+), ?(?<y>\\d+))?(?<astray> astray)?$',
);
const TAKE_AN_OBJECT = ['stops', 'holds', 'beats'];

/** `letter`, `shield`, or glyphs such as `e` and `b/d`. */
function readGlyphs(text: string): ((glyph: string) => boolean) | null {
  if (text === 'letter') return (glyph) => isLetterCode(codeOf(glyph));
  const glyphs = text === 'shield' ? ['1', '2'] : text.split('/');
  return glyphs.every((glyph) => glyph.length === 1 && kindOf(glyph))
    ? (glyph) => glyphs.includes(glyph)
    : null;
}

function readClause(text: string, maze: Maze): Clause | null {
  if (text === 'switch') return { test: ({ direction }) => direction === 0 };
  const order = /^word (\S+) before (\S+)$/.exec(text);
  if (order) {
    const [first, second] = order
      .slice(1)
      .map((name) => maze.words.findIndex((word) => word.spelling === name));
    if (first < 0 || second < 0) return null;
    return { test: ({ world, events }) => solvesBefore(world, events, first, second) };
  }

  const parts = CLAUSE.exec(text === 'teleport' ? 'shield teleports' : text)?.groups;
  if (!parts || (parts.whom && !TAKE_AN_OBJECT.includes(parts.verb))) return null;
  const isSubject = readGlyphs(parts.who);
  const isObject = parts.whom ? readGlyphs(parts.whom) : () => true;
  const direction = parts.way ? DIRECTION_NAMES.indexOf(parts.way) : 0;
  const cell = parts.x ? Number(parts.y) * maze.grid[0].length + Number(parts.x) : undefined;
  if (!isSubject || !isObject || (parts.x && !maze.grid[Number(parts.y)]?.[Number(parts.x)])) return null;
  // The search does not look at a shield's plain steps, but only at those into a cell that is named.
  const isShield = isSubject('1') || isSubject('2');
  const isWalking = isShield && ['moves', 'enters', 'rests'].includes(parts.verb);
  if (isWalking && (parts.verb === 'moves' || cell === undefined)) return null;
  return {
    stop: isWalking ? cell : undefined,
    test: ({ world }, happenings) =>
      happenings.some(
        (happening) =>
          happening.verb === parts.verb &&
          isSubject(happening.glyph) &&
          isObject(glyphOf(world, happening.other)) &&
          (direction === 0 || happening.direction === direction) &&
          (cell === undefined || happening.cell === cell) &&
          !(parts.astray && isOwnBlank(world, happening.cell, codeOf(happening.glyph))),
      ),
  };
}

/** The ban on a lesson's event, such as `e stops o astray or e pushed left`. Null if it cannot be read. */
export function readLesson(text: string, maze: Maze): Ban | null {
  const read = text
    .toLowerCase()
    .split(' or ')
    .map((clause) => readClause(clause.trim().replace(/\s+/g, ' '), maze));
  const clauses = read.filter((clause) => clause !== null);
  if (clauses.length < read.length) return null;
  return {
    needsEvents: true,
    stops: clauses.flatMap(({ stop }) => stop ?? []),
    forbids(move) {
      const happenings = happeningsOf(move.world, move.events);
      return clauses.some(({ test }) => test(move, happenings));
    },
  };
}
