import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { COMMAND_MEMORY_MEGABYTES, secondsArgument } from '../../src/cli/solve';
import { readMaze } from '../../src/formats/read-maze';
import { solve } from '../../src/solver/solve';
import { hasOriginals, originalPath, WITHOUT_ORIGINALS } from '../originals';
import { randomRoom } from './rooms';

const ORIGINALS = 15;
const ORIGINAL_SECONDS = 120;
const ROOMS = 40;
const ROOM_SECONDS = 10;

/** The process's CPU time, so that other work on the machine does not count against the solver. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

function benchOriginals(numbers: readonly number[], seconds: number, memoryMegabytes: number): void {
  if (!hasOriginals) return console.log(`Skipped. ${WITHOUT_ORIGINALS}`);
  printRow('Maze', 'Result', 'Seconds to first solution', 'Seconds in all', 'Moves', 'Most masks');
  for (const number of numbers) {
    const { maze } = readMaze(readFileSync(originalPath(`${String(number).padStart(2, '0')}.txt`)));
    const masks = maze.grid.join('').split('@').length - 1;
    let first: number | undefined;
    let most = 0;
    const found = solve(maze, {
      seconds,
      now,
      memoryMegabytes,
      onProgress(progress) {
        if (progress.solution !== null) first ??= progress.seconds;
        most = progress.aimsMet;
      },
    });
    const moves = found.solution?.length ?? '';
    printRow(
      number,
      found.result,
      first?.toFixed(1) ?? '',
      found.seconds.toFixed(1),
      moves,
      `${most} of ${masks}`,
    );
  }
}

function benchRooms(numbers: readonly number[], seconds: number, memoryMegabytes: number): void {
  printRow('Room', 'Word', 'Result', 'Seconds', 'Moves');
  for (const number of numbers) {
    const room = randomRoom(number);
    const found = solve(room, { seconds, now, memoryMegabytes });
    const result = found.optimal ? 'optimal' : found.result;
    printRow(number, room.title, result, found.seconds.toFixed(2), found.solution?.length ?? '');
  }
}

new Command('bench:solver')
  .description('Times the solver on the 15 mazes of 1987, or on random rooms.')
  .argument('[number...]', 'only these mazes or rooms')
  .option('--rooms', 'solve seeded random 10×8 rooms instead')
  .option('--seconds <number>', 'the CPU time allowed for each', secondsArgument)
  .option('--megabytes <number>', 'the memory allowed', Number, COMMAND_MEMORY_MEGABYTES)
  .action(
    (
      chosen: string[],
      { rooms, seconds, megabytes }: { rooms?: boolean; seconds?: number; megabytes: number },
    ) => {
      const all = Array.from({ length: rooms ? ROOMS : ORIGINALS }, (_, index) => index + 1);
      const numbers = chosen.length > 0 ? chosen.map(Number) : all;
      if (rooms) benchRooms(numbers, seconds ?? ROOM_SECONDS, megabytes);
      else benchOriginals(numbers, seconds ?? ORIGINAL_SECONDS, megabytes);
      console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
    },
  )
  .parse();
