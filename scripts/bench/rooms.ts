import { mazeWith, type Maze } from '../../src/maze/maze';
import { createMazeWorld } from '../../src/maze/play';
import { DeadTest } from '../../src/solver/dead';
import { pick, seededRandom, type Random } from '../../src/solver/random';

const WIDTH = 10;
const HEIGHT = 8;
const INNER_WALLS = 5;
const WORDS = `able beat boat cake coat date face fish gate hope late leaf rope salt tide wolf
  beast blade bread chair float flute ghost house plate slate stone table tiger toast water zebra`.split(
  /\s+/,
);

function scatter(random: Random): Maze {
  const between = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));
  const spelling = pick(random, WORDS);
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x): string => (x % (WIDTH - 1) && y % (HEIGHT - 1) ? '.' : '#')),
  );
  const glyphs = [...`1>${'#'.repeat(INNER_WALLS)}${spelling}`];
  while (glyphs.length > 0) {
    const [x, y] = [between(1, WIDTH - 2), between(1, HEIGHT - 2)];
    if (rows[y][x] === '.') rows[y][x] = glyphs.pop()!;
  }
  const at = { x: between(1, WIDTH - 1 - spelling.length), y: between(1, HEIGHT - 2) };
  const word = { spelling, at, direction: 'across' as const, opens: [], clue: '' };
  return mazeWith({ title: spelling, grid: rows.map((row) => row.join('')), words: [word] });
}

/** A room with a word's letters strewn about it. Most such rooms are plainly dead, and those are passed over. */
export function randomRoom(seed: number): Maze {
  const random = seededRandom(seed);
  for (;;) {
    const room = scatter(random);
    if (!new DeadTest(createMazeWorld(room)).isDead()) return room;
  }
}
