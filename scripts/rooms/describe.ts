import { pointText } from '../../src/maze/check';
import { wordCells, type Maze } from '../../src/maze/maze';
import type { Move } from '../../src/maze/moves';
import { createMazeWorld, play, withEvents } from '../../src/maze/play';
import { gridOf } from '../../src/maze/status';
import type { RoomReport } from '../../src/rooms/checks/check-room';
import type { CheckName } from '../../src/rooms/checks/notes';
import { MOST_PUSHES, MOST_REVERSALS, type Story } from '../../src/rooms/checks/story';
import { MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../../src/rooms/layout';
import { MAX_PAR } from '../../src/rooms/limits';
import { worthOf, type Deception } from './deception';

const LINE_WIDTH = 110;

export function describeStory({ moves, pushes, inPlace, blanks, walkOut, score, turns }: Story): string {
  const found = turns.map(({ kind, glyph, move }) => `${kind} ${glyph}@${move}`).join(', ');
  const figures = `par ${moves}, ${pushes} pushes, ${inPlace}/${blanks} in place, exit ${walkOut} away`;
  return `${figures}, thought ${score.toFixed(1)}${found && ` (${found})`}`;
}

export function describeDeception(deception: Deception | null): string {
  if (!deception) return 'not measured: it has too many positions, or no win by one shield';
  const { improbability, lures, handovers, winnable } = deception;
  const parts = `improbability ${improbability.toFixed(1)}, lures ${lures}, handovers ${handovers}, winnable ${winnable}`;
  return `deception ${worthOf(deception).toFixed(1)} (${parts})`;
}

const FAULTS: Record<CheckName, (report: RoomReport) => string> = {
  size: () => `larger than ${MAX_ROOM_WIDTH}x${MAX_ROOM_HEIGHT}`,
  winnable: () => 'no win was found',
  par: ({ solution }) =>
    solution && solution.length <= MAX_PAR
      ? 'the stored solution is not a shortest win (use --write)'
      : `not shown to be ${MAX_PAR} moves or fewer`,
  limit: () => 'the move limit is tight (use --write)',
  fair: ({ rivals }) => rivals.map(({ spelling, moves }) => `${spelling} by ${moves ?? '?'}`).join(', '),
  lesson: ({ lessons }) =>
    lessons
      .filter(({ result }) => result !== 'needed')
      .map(({ lesson, result, moves }) => `"${lesson}" is ${result}${moves && ` by ${moves}`}`)
      .join('; '),
  clutter: ({ clutter }) => clutter.map(pointText).join(' '),
  obvious: ({ obviousWin }) => `the bot wins by ${obviousWin ?? '?'}`,
  shuffle: ({ story }) =>
    `${story?.pushes} pushes (at most ${MOST_PUSHES}), ${story?.reversals} reversed (at most ${MOST_REVERSALS})`,
};

export function describeReport(report: RoomReport): string[] {
  const faults = report.faults.map((name) => {
    const doubt =
      report.verdicts[name] === 'unknown' ? ' (not settled: shrink the room or raise --work)' : '';
    return `  ${name}${doubt}: ${FAULTS[name](report)}`;
  });
  const verdict = faults.length > 0 ? 'FAIL' : 'ok';
  return [report.story ? `${verdict}, ${describeStory(report.story)}` : verdict, ...faults];
}

/** The grid at the start and after each move that changes more than a shield's place. An empty blank is `_`. */
export function describeTrace(maze: Maze, moves: string): string[] {
  const world = createMazeWorld(maze);
  const blanks = new Set(maze.words.flatMap(wordCells).map(pointText));
  const frameOf = (caption: string): string[] => [
    caption.length > world.width ? `…${caption.slice(1 - world.width)}` : caption.padEnd(world.width),
    ...gridOf(world).map((row, y) =>
      row.replace(/\./g, (floor, x) => (blanks.has(`${x},${y}`) ? '_' : floor)),
    ),
  ];
  const frames = [frameOf('start')];
  let since = 0;
  for (let index = 1; index <= moves.length; index++) {
    const events = withEvents(world, () => play(world, moves[index - 1] as Move));
    if (events.length < 2 && index < moves.length) continue;
    frames.push(frameOf(moves.slice(since, index)));
    since = index;
  }
  const perLine = Math.floor(LINE_WIDTH / (world.width + 1));
  const lines: string[] = [];
  for (let first = 0; first < frames.length; first += perLine) {
    const row = frames.slice(first, first + perLine);
    lines.push(...row[0].map((_, y) => row.map((frame) => frame[y]).join(' ')));
  }
  return lines;
}
