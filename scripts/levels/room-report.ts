import { writeMaze } from '../../src/formats/maze-writer';
import { pointText } from '../../src/maze/check';
import { describeTrace } from '../rooms/describe';
import type { Level } from './campaigns';
import { cutOut, type CutOut } from './cut-out';
import { checkCutOut, type Findings } from './room-checks';
import { solutionSteps, pushesInRooms } from './room-work';

export interface RoomOptions {
  /** Only the room with this number, counted from 1. */
  room?: number;
  trace?: boolean;
  cut?: boolean;
  /** In millions of moves tried. */
  work: number;
}

function faultsOf({ standsAlone }: CutOut, { isShuffle, searched }: Findings): (string | false)[] {
  const shuffle = isShuffle && 'SHUFFLE';
  if (!searched) return [shuffle, standsAlone ? 'not searched' : 'not searched: it does not stand alone'];
  const { shorter, obvious, clutter, unsettled } = searched;
  const open = [
    shorter.result === 'unknown' && 'shortest',
    obvious.result === 'unknown' && 'obvious',
    unsettled.length > 0 && `clutter (${unsettled.length})`,
  ].filter(Boolean);
  return [
    shuffle,
    shorter.result === 'found' && `SHORTER in ${shorter.moves.length}: ${shorter.moves}`,
    obvious.result === 'found' && `OBVIOUS: ${obvious.moves}`,
    clutter.length > 0 && `CLUTTER: ${clutter.map(pointText).join(' ')}`,
    open.length > 0 && `not settled: ${open.join(', ')}`,
  ];
}

function printRoom(cut: CutOut, options: RoomOptions): void {
  const findings = checkCutOut(cut, options.work * 1_000_000);
  const { moves, pushes, reversals, inPlace, blanks, score, turns } = findings.story;
  const thought = turns.map(({ kind, glyph }) => `${kind} ${glyph}`).join(', ');
  const placed = blanks > 0 ? `, ${inPlace}/${blanks} in place` : '';
  const figures = `${moves} moves, ${pushes} pushes, ${reversals} reversed${placed}`;
  console.log(`   ${figures}, thought ${score.toFixed(1)}${thought && ` (${thought})`}`);
  console.log(`   ${faultsOf(cut, findings).filter(Boolean).join('; ') || 'ok'}`);
  if (options.trace || options.cut) console.log(`; its corner is ${pointText(cut.origin)} of the maze`);
  if (options.trace) console.log(describeTrace(cut.maze, cut.maze.solution).join('\n'));
  if (options.cut) console.log(writeMaze(cut.maze));
}

export function printRooms({ name, maze }: Level, options: RoomOptions): void {
  const steps = solutionSteps(maze);
  const { share, strays } = pushesInRooms(steps);
  const places = [...new Set(strays.map(({ changed }) => pointText(changed[0])))].join(' ');
  console.log(`\n${name}: ${Math.floor(share * 100)}% of pushes in a room${places && `, but not ${places}`}`);
  maze.rooms.forEach((room, index) => {
    if (options.room && options.room !== index + 1) return;
    console.log(`${index + 1}. ${pointText(room.from)} to ${pointText(room.to)} ${room.text}`);
    const cut = cutOut(maze, steps, room);
    if (cut) printRoom(cut, options);
    else console.log('   The solution changes nothing here.');
  });
}
