import { readMaze } from '../../../src/formats/read-maze';
import { Game } from '../../../src/game/game';
import { createMazeWorld } from '../../../src/maze/play';
import { StoredGame } from '../../../src/saves/game-store';
import { gameId } from '../../../src/saves/games';

export const ID = 'xor/99';
export const SOLUTION = 'rrrd';
export const HALL = readMaze(
  `solution: ${SOLUTION}\nmoves: 999999\ngrid:\n######\n#1...#\n#...>#\n######`,
).maze;
export const KEY = `xorgramana/v2/game/${gameId(ID, HALL)}`;
export const VERSION_1_KEY = KEY.replace('v2/', '');

let clock = 1_800_000_000_000;

/** The maze as a page would open it. */
export const openTab = (maze = HALL) =>
  new Game(createMazeWorld(maze), new StoredGame(ID, maze), () => (clock += 1000));

/** Steps that never win, and leave the shield where it started. */
export const pacing = (count: number) => 'rl'.repeat(count / 2);
