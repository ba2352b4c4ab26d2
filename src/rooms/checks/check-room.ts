import { isMeeting, type Maze, type Point } from '../../maze/maze';
import { cellOf, pointOf } from '../../maze/status';
import { winsFrom } from '../../maze/trial';
import { isSearchable, MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../layout';
import { generousLimit, MAX_PAR } from '../limits';
import { RoomSearch } from '../search/room-search';
import { clutterOf } from './clutter';
import { rivalsOf, type Rival } from './fairness';
import { readLesson } from './lessons';
import { noNotes, type CheckName, type RoomNotes } from './notes';
import { ONLY_TOWARDS_BLANKS } from './obvious';
import { isShuffle, storyOf, type Story } from './story';

/** `unknown`: the work ran out. `skipped`: the check does not apply, or needs what an earlier one did not give. */
export type Verdict = 'pass' | 'fail' | 'unknown' | 'skipped';

export interface LessonReport {
  lesson: string;
  result: 'needed' | 'bypassed' | 'unknown' | 'unreadable';
  /** A win that does without it. */
  moves: string;
}

export interface RoomReport {
  verdicts: Record<CheckName, Verdict>;
  /** The checks that failed or stayed unknown, and are not excused. */
  faults: CheckName[];
  /** A shortest solution, whose length is the par, or null. */
  solution: string | null;
  story: Story | null;
  /** Other words that can stand on the blanks of a word with no clue. */
  rivals: Rival[];
  lessons: LessonReport[];
  clutter: Point[];
  /** How the straight-to-the-blanks bot wins, or null. */
  obviousWin: string | null;
  work: number;
}

export interface CheckOptions {
  notes?: RoomNotes;
  /** Folded words, of any lengths. Without them, fairness is skipped. */
  dictionary?: readonly string[];
  /** The most work for each search. */
  work?: number;
}

export const CHECK_WORK = 20_000_000;

function verdictOf(hasFailed: boolean, isUnsure = false): Verdict {
  if (hasFailed) return 'fail';
  return isUnsure ? 'unknown' : 'pass';
}

function checkLesson(search: RoomSearch, lesson: string, work: number): LessonReport {
  const ban = readLesson(lesson, search.maze);
  if (!ban) return { lesson, result: 'unreadable', moves: '' };
  const { result, moves } = search.find({ fewest: 'acts', work, ban });
  return {
    lesson,
    result: ({ found: 'bypassed', none: 'needed', unknown: 'unknown' } as const)[result],
    moves,
  };
}

function checkPuzzle(search: RoomSearch, report: RoomReport, solution: string, options: CheckOptions): void {
  const { notes = noNotes(), dictionary, work = CHECK_WORK } = options;
  const { maze, world } = search;
  const { verdicts } = report;
  const par = solution.length;
  const isStoredWrong =
    maze.solution !== '' && (maze.solution.length !== par || !winsFrom(world, maze.solution));
  report.solution = solution;
  report.story = storyOf(search.bench, solution);
  verdicts.par = verdictOf(par > MAX_PAR || isStoredWrong);
  verdicts.limit = verdictOf(maze.moves < generousLimit(par));
  verdicts.shuffle = verdictOf(isShuffle(report.story));

  const bot = search.find({ fewest: 'acts', work, ban: ONLY_TOWARDS_BLANKS });
  if (bot.result === 'found') report.obviousWin = bot.moves;
  verdicts.obvious = verdictOf(bot.result === 'found', bot.result === 'unknown');

  const unclued = [...maze.words.keys()].filter(
    (word) => !maze.words[word].clue && !isMeeting(maze.words[word]),
  );
  if (dictionary && unclued.length > 0) {
    report.rivals = unclued.flatMap((word) => [...rivalsOf(search, word, dictionary, work)]);
    verdicts.fair = verdictOf(
      report.rivals.some(({ moves }) => moves !== null),
      report.rivals.length > 0,
    );
  }

  report.lessons = notes.lessons.map((lesson) => checkLesson(search, lesson, work));
  const results = report.lessons.map(({ result }) => result);
  if (results.length > 0) {
    verdicts.lesson = verdictOf(
      results.includes('bypassed') || results.includes('unreadable'),
      results.includes('unknown'),
    );
  }

  const decoys = notes.decoys.map((point) => cellOf(world, point));
  const clutter = clutterOf(search, { fewest: 'moves', cost: par, work }, decoys);
  report.clutter = clutter.map(({ cell }) => pointOf(world, cell));
  verdicts.clutter = verdictOf(
    clutter.some(({ isProved }) => isProved),
    clutter.length > 0,
  );
}

/** Applies every check to a room, which must have passed `checkMaze`. One too large to search fails `size`. */
export function checkRoom(maze: Maze, options: CheckOptions = {}): RoomReport {
  const isTooLarge = maze.grid[0].length > MAX_ROOM_WIDTH || maze.grid.length > MAX_ROOM_HEIGHT;
  const report: RoomReport = {
    verdicts: {
      size: verdictOf(isTooLarge),
      winnable: 'skipped',
      par: 'skipped',
      limit: 'skipped',
      fair: 'skipped',
      lesson: 'skipped',
      clutter: 'skipped',
      obvious: 'skipped',
      shuffle: 'skipped',
    },
    faults: [],
    solution: null,
    story: null,
    rivals: [],
    lessons: [],
    clutter: [],
    obviousWin: null,
    work: 0,
  };
  if (isSearchable(maze)) {
    const search = new RoomSearch(maze);
    const work = options.work ?? CHECK_WORK;
    const any = search.find({ fewest: 'acts', work });
    const best = any.result === 'found' ? search.find({ fewest: 'moves', work }) : any;
    report.verdicts.winnable = verdictOf(best.result === 'none', any.result === 'unknown');
    if (best.result === 'found') checkPuzzle(search, report, best.moves, options);
    else if (any.result === 'found' && best.result === 'unknown') report.verdicts.par = 'unknown';
    report.work = search.work;
  }
  report.faults = (Object.keys(report.verdicts) as CheckName[]).filter(
    (name) => ['fail', 'unknown'].includes(report.verdicts[name]) && !options.notes?.exceptions[name],
  );
  return report;
}
