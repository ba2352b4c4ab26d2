import { Command } from 'commander';
import { writeMaze } from '../../src/formats/maze-writer';
import type { Maze } from '../../src/maze/maze';
import { loadWorld } from '../../src/maze/load';
import { checkRoom } from '../../src/rooms/checks/check-room';
import type { Story } from '../../src/rooms/checks/story';
import { layoutOf, WALL_CODE, type Layout } from '../../src/rooms/layout';
import { tighten } from '../../src/rooms/maker/tighten';
import { kindOfCode } from '../../src/maze/objects';
import { describeReport, describeTrace } from '../rooms/describe';
import { readRoomFile } from '../rooms/room-file';

// `room tighten` wears a sketch down to its smallest form. A room of a big maze has a shape and doors to keep.

const MILLION = 1_000_000;

function bonusFor(sketch: Maze, pushes: number): (story: Story, layout: Layout) => number {
  const drawn = layoutOf(sketch.grid);
  const { offsets } = loadWorld(sketch);
  // With no word to spell, the walls are the puzzle, so they must be freer to move.
  const wallCost = sketch.words.length > 0 ? 0.5 : 0.15;
  const costOf = (layout: Layout, cell: number): number => {
    const falls = kindOfCode(layout[cell])?.gravitates;
    const isLoose = falls && !kindOfCode(layout[cell + offsets[falls]]);
    return ((layout[cell] === WALL_CODE) === (drawn[cell] === WALL_CODE) ? 0 : wallCost) + (isLoose ? 4 : 0);
  };
  // It also has no walk out to keep short, and a way that doubles back is the sign of a puzzle.
  return (story, layout) =>
    2 * Math.min(story.pushes, pushes) -
    1.5 * story.inPlace -
    (story.blanks > 0 ? 4 * story.pushesOut : -0.3 * Math.min(story.moves, 30) - 0.3 * story.walkOut) -
    layout.reduce((cost, _, cell) => cost + costOf(layout, cell), 0);
}

const program = new Command('npm run levels:redraw --')
  .description('Rearranges a room cut from a big maze, near to its outline. Pin its doors and its shields.')
  .argument('<file>')
  .option('--seed <number>', 'another seed gives other layouts', Number, 1)
  .option('--pushes <number>', 'the pushes wanted', Number, 8)
  .option('--work <millions>', 'the moves that may be tried', Number, 2)
  .parse();
const { seed, pushes, work } = program.opts<{ seed: number; pushes: number; work: number }>();
const { maze, notes } = readRoomFile(program.args[0]);
const bonus = bonusFor(maze, pushes);
for (const room of tighten(maze, { notes, seed, pushes, work: work * MILLION, bonus })) {
  const report = checkRoom(room, { notes, work: work * MILLION });
  console.log(describeReport(report).join('\n'));
  console.log(report.solution ? describeTrace(room, report.solution).join('\n') : writeMaze(room));
}
