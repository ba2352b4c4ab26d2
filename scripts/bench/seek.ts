import { Playhead } from '../../src/maze/playhead';
import { mazeWith } from '../../src/maze/maze';
import { createMazeWorld } from '../../src/maze/play';
import { Shown } from '../../src/scenes/board/shown';

const MOVES = 2000;
const SEEKS = 500;
const SIDE = 128;

/** The largest maze, with a column of 100 letters above each cell of a corridor, so that the first 125 moves each drop one. */
function heavyGame(): Playhead {
  const row = (inside: string): string => `#${inside}#`;
  const wall = '#'.repeat(SIDE);
  const grid = [
    wall,
    ...Array<string>(100).fill(row(`${'f'.repeat(SIDE - 3)}#`)),
    row(`1${'@'.repeat(SIDE - 3)}`),
    row(`${'#'.repeat(SIDE - 3)}.`),
    row(`>${'#'.repeat(SIDE - 5)}..`),
    ...Array<string>(SIDE - 104).fill(wall),
  ];
  const playhead = new Playhead(createMazeWorld(mazeWith({ grid })));
  for (const move of `${'r'.repeat(SIDE - 3)}dd`.padEnd(MOVES, 'lr')) playhead.play(move as 'r');
  return playhead;
}

/** The slowest of many seeks, end to end and at random, with the board read back as the picture would. */
export function benchSeek(): string {
  const playhead = heavyGame();
  if (playhead.moves.length !== MOVES) throw new Error(`The game has ${playhead.moves.length} moves.`);
  const line = playhead.moves;
  const shown = new Shown(playhead.world);
  const times = Array.from({ length: SEEKS }, (_, index) => {
    const began = performance.now();
    playhead.goTo(line.slice(0, [0, MOVES, (index * 7919) % MOVES][index % 3]));
    shown.catchUp();
    return performance.now() - began;
  });
  return `${Math.max(...times).toFixed(1)} ms at worst, of ${SEEKS} seeks`;
}
