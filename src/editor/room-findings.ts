import { pointText } from '../maze/check';
import { isMeeting, type Maze } from '../maze/maze';
import { theObject } from '../messages/describe';
import { ideaText } from '../messages/rooms';
import { listOf, t, type MessageId, type MessageValues } from '../messages/translate';
import type { RoomReport, Verdict } from '../rooms/checks/check-room';
import { CHECKS, type CheckName } from '../rooms/checks/notes';
import { layoutOf, MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../rooms/layout';
import { generousLimit, MAX_PAR } from '../rooms/limits';
import { ideaOf } from '../rooms/maker/ideas';
import { glyphAt } from './grid';

const MOST_NAMED = 5;

export interface Finding {
  verdict: Verdict;
  text: string;
}

/** The sentence for each verdict that a check can give. */
const SENTENCES: Record<CheckName, Partial<Record<Verdict, MessageId>>> = {
  size: { pass: 'checks.size.pass', fail: 'checks.size.fail' },
  winnable: {
    pass: 'checks.winnable.pass',
    fail: 'checks.winnable.fail',
    unknown: 'checks.winnable.unknown',
    skipped: 'checks.size.unsearched',
  },
  par: { pass: 'checks.par.pass', fail: 'checks.par.fail', unknown: 'checks.par.unknown' },
  limit: { pass: 'checks.limit.pass', fail: 'checks.limit.fail' },
  fair: { pass: 'checks.fair.pass', fail: 'checks.fair.fail', unknown: 'checks.fair.unknown' },
  lesson: { pass: 'checks.lesson.pass', fail: 'checks.lesson.fail', unknown: 'checks.lesson.unknown' },
  clutter: { pass: 'checks.clutter.pass', fail: 'checks.clutter.fail', unknown: 'checks.clutter.unknown' },
  obvious: { pass: 'checks.obvious.pass', fail: 'checks.obvious.fail', unknown: 'checks.obvious.unknown' },
  shuffle: { pass: 'checks.shuffle.pass', fail: 'checks.shuffle.fail' },
};

/** The lengths of the words that a player must work out unaided. */
export function uncluedLengths({ words }: Maze): number[] {
  return [
    ...new Set(words.filter((word) => !word.clue && !isMeeting(word)).map(({ spelling }) => spelling.length)),
  ];
}

function valuesOf(maze: Maze, { solution, story, rivals, clutter }: RoomReport): MessageValues {
  const par = solution?.length ?? 0;
  const idea = story && ideaOf(story, layoutOf(maze.grid));
  const proved = rivals.filter(({ moves }) => moves !== null);
  const objects = clutter.map((cell) =>
    t('checks.clutter.object', { object: theObject(glyphAt(maze, cell), maze.rules), cell: pointText(cell) }),
  );
  return {
    width: MAX_ROOM_WIDTH,
    height: MAX_ROOM_HEIGHT,
    par,
    mostMoves: MAX_PAR,
    limit: generousLimit(par),
    rivals: listOf(
      (proved.length > 0 ? proved : rivals)
        .slice(0, MOST_NAMED)
        .map(({ spelling }) => spelling.toUpperCase()),
    ),
    idea: idea ? ideaText(idea, maze.words.map(({ spelling }) => spelling).join('')) : '',
    objects: listOf(objects.slice(0, MOST_NAMED)),
    pushes: story?.pushes ?? 0,
    reversals: story?.reversals ?? 0,
  };
}

/** The checks of a room in plain words. One that an earlier check left nothing to work on is left out. */
export function findingsOf(maze: Maze, report: RoomReport): Finding[] {
  const values = valuesOf(maze, report);
  const whySkipped: Partial<Record<CheckName, MessageId>> = report.solution
    ? {
        fair: uncluedLengths(maze).length > 0 ? 'checks.fair.noDictionary' : 'checks.fair.skipped',
        lesson: 'checks.lesson.skipped',
      }
    : {};
  return CHECKS.flatMap((name) => {
    const verdict = report.verdicts[name];
    const id = SENTENCES[name][verdict] ?? whySkipped[name];
    return id ? [{ verdict, text: t(id, values) }] : [];
  });
}
