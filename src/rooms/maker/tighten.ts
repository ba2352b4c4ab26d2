import { isOnBorder } from '../../maze/board';
import { findGlyph, type Maze } from '../../maze/maze';
import { cellOf } from '../../maze/status';
import { seededRandom } from '../../solver/random';
import { anagramsOf } from '../checks/fairness';
import { readLesson } from '../checks/lessons';
import type { RoomNotes } from '../checks/notes';
import { ONLY_TOWARDS_BLANKS } from '../checks/obvious';
import { isShuffle, type Story } from '../checks/story';
import { FLOOR_CODE, layoutOf, rowsOf, type Layout } from '../layout';
import { RoomSearch } from '../search/room-search';
import { anneal, byMerit, type Candidate } from './anneal';
import { judgeWith, noClutter, noRival, noWay, type Constraint } from './judge';
import { REARRANGEMENTS, type Site } from './mutations';

export interface TightenOptions {
  notes: RoomNotes;
  dictionary?: readonly string[];
  seed: number;
  work: number;
  /** Pushes beyond this many cost the most. */
  pushes: number;
  /** Added to the usual score of a winnable layout. */
  bonus?(story: Story, layout: Layout, search: RoomSearch): number;
  /** The most that the score may drop in a step of the coolest chain. */
  heat?: number;
  /** Also reward a room for being hard to think through. */
  hard?: boolean;
}

export const HEAT = 3;
const CHAINS = 3;
/** Each push up to this many is a gain. Otherwise a sketch collapses to a room of one or two. */
const WELCOME_PUSHES = 7;
const WELCOME_DETOUR = 8;
const LONG_PAR = 50;
/** No one search may take more than this share of the work. */
const SEARCHES = 150;

function siteOf({ maze, world }: RoomSearch, notes: RoomNotes, seed: number): Site {
  const gates = maze.words.flatMap((word) => word.opens);
  // A gate means nothing once the exit behind it has moved.
  const exits = gates.length > 0 ? findGlyph(maze.grid, '>') : [];
  const pinned = [...notes.pins, ...notes.decoys, ...gates, ...exits].map((point) => cellOf(world, point));
  const isFree = Uint8Array.from(world.grid, (_, cell) =>
    Number(!isOnBorder(world, cell) && !pinned.includes(cell)),
  );
  const staysOpen = new Uint8Array(isFree.length);
  for (const { cells } of world.words) for (const cell of cells) staysOpen[cell] = 1;
  const cells = [...isFree.keys()].filter((cell) => isFree[cell]);
  return { random: seededRandom(seed), width: world.width, cells, isFree, staysOpen };
}

function constraintsOf(
  search: RoomSearch,
  { notes, dictionary = [] }: TightenOptions,
  work: number,
): Constraint[] {
  const { maze, world, bench } = search;
  const { exceptions } = notes;
  const bans = notes.lessons.flatMap((lesson) => readLesson(lesson, maze) ?? []);
  const constraints = bans.map((ban) => noWay(search, 14, { ban, work }));
  if (!exceptions.obvious) constraints.unshift(noWay(search, 5, { ban: ONLY_TOWARDS_BLANKS, work }));
  maze.words.forEach(({ clue, spelling }, word) => {
    if (clue || exceptions.fair) return;
    constraints.push(noRival(search, 6, work, word, anagramsOf(bench.layout, spelling.length, dictionary)));
  });
  const decoys = notes.decoys.map((point) => cellOf(world, point));
  if (!exceptions.clutter) constraints.push(noClutter(search, 4, work, decoys));
  return constraints;
}

function neatness(story: Story, layout: Layout, mostPushes: number): number {
  return (
    story.score +
    1.2 * Math.min(story.pushes, WELCOME_PUSHES) -
    0.2 * story.pushes -
    1.5 * Math.max(0, story.pushes - mostPushes) -
    0.06 * story.moves -
    0.7 * story.reversals -
    0.3 * Math.max(0, story.walkOut - 4) -
    4 * story.pushesOut -
    1.2 * story.inPlace -
    0.04 * layout.reduce((floor, code) => floor + Number(code === FLOOR_CODE), 0)
  );
}

/**
 * A room resists if it takes more pushes than it seems to at a glance, and if the search, which tries the
 * promising lines first, has many to refute before it finds the win.
 */
function resistance(search: RoomSearch, story: Story, effort: number): number {
  const seeming = search.find({ fewest: 'acts', work: 0, below: 1 }).closest;
  const detour = story.pushes - story.pushesOut - seeming;
  return (
    1.5 * Math.min(detour, WELCOME_DETOUR) + 2 * Math.log2(effort) - 0.3 * Math.max(0, story.moves - LONG_PAR)
  );
}

/** Rearranges a sketch, which need not be winnable. Gives the best layout of each chain, best first. */
export function tighten(sketch: Maze, options: TightenOptions): Maze[] {
  const search = new RoomSearch(sketch);
  const site = siteOf(search, options.notes, options.seed);
  const work = Math.ceil(options.work / SEARCHES);
  const worth = (story: Story, layout: Layout, effort: number): number =>
    (options.bonus?.(story, layout, search) ?? 0) +
    neatness(story, layout, options.pushes) +
    (options.hard ? resistance(search, story, effort) : 0);
  const constraints = constraintsOf(search, options, work);
  const judge = judgeWith(search, { work, worth, isFit: (story) => !isShuffle(story), constraints });

  const best = new Map<number, Candidate>();
  for (let chain = 0; chain < CHAINS && site.cells.length > 0; chain++) {
    anneal(layoutOf(sketch.grid), {
      search,
      site,
      mutations: REARRANGEMENTS,
      judge,
      work: options.work / CHAINS,
      // The first chain is cool, and so stays near the sketch.
      heat: (options.heat ?? HEAT) + 2.5 * chain,
      onAccept(candidate) {
        const known = best.get(chain);
        if (candidate.story && (!known || byMerit(candidate, known) < 0)) best.set(chain, candidate);
      },
    });
  }
  return [...best.values()]
    .sort(byMerit)
    .map(({ layout }) => ({ ...sketch, solution: '', grid: rowsOf(layout, search.world.width) }));
}
