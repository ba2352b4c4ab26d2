import { mark, restoreState, saveState, undoTo } from '../../../src/maze/journal';
import { mazeWith, type Maze } from '../../../src/maze/maze';
import { MOVES, type Move } from '../../../src/maze/moves';
import { createMazeWorld, play, withEvents } from '../../../src/maze/play';
import { gridOf, statusOf } from '../../../src/maze/status';
import { ACTIVE_SHIELD, MASKS_COLLECTED, SOLVED, type MazeWorld } from '../../../src/maze/world';
import type { MazeEvent } from '../../../src/maze/events';
import { pick, seededRandom } from '../../../src/solver/random';

/** Plain breadth-first search, a step at a time. Gives the fewest moves that win, or null, and every grid met. */
export function explore(
  maze: Maze,
  forbids?: (world: MazeWorld, events: MazeEvent[], move: Move) => boolean,
): { par: number | null; grids: Set<string> } {
  const world = createMazeWorld(maze);
  const grids = new Set([gridOf(world).join('')]);
  const seen = new Set<string>();
  let par: number | null = null;
  let layer = [saveState(world)];
  for (let depth = 1; layer.length > 0; depth++) {
    const next: Int32Array[] = [];
    for (const state of layer) {
      restoreState(world, state);
      for (const move of MOVES) {
        const before = mark(world);
        let isPlayed = false;
        const events = withEvents(world, () => (isPlayed = play(world, move)));
        if (isPlayed && !forbids?.(world, events, move)) {
          const { counters } = world;
          const grid = gridOf(world).join('');
          const key = `${grid}${counters[ACTIVE_SHIELD]}${counters[MASKS_COLLECTED]}${counters.slice(SOLVED)}`;
          grids.add(grid);
          if (statusOf(world) === 'won') par ??= depth;
          if (statusOf(world) === 'playing' && !seen.has(key)) {
            seen.add(key);
            next.push(saveState(world));
          }
        }
        undoTo(world, before);
      }
    }
    layer = next;
  }
  return { par, grids };
}

/** A small room of any objects, whose words are taken from a random game in it, so that many can be won. */
export function randomRoom(seed: number): Maze {
  const random = seededRandom(seed);
  const [width, height] = pick(random, [
    [6, 5],
    [5, 6],
  ]);
  const cells: string[] = Array.from({ length: width * height }, (_, cell) =>
    cell % width === 0 || cell % width === width - 1 || cell < width || cell >= width * (height - 1)
      ? '#'
      : '.',
  );
  const letters = pick(random, ['abcdefghijklmnopqrstuvwyz', 'hkvyfucr', 'bdszljfucr', 'otignwm']);
  const extras = pick(random, ['', '', '#', '2', '++', '-|', '@', 'x', '#-']);
  for (const glyph of `1>${extras}${Array.from({ length: 3 }, () => pick(random, [...letters])).join('')}`) {
    cells[
      pick(
        random,
        [...cells.keys()].filter((cell) => cells[cell] === '.'),
      )
    ] = glyph;
  }
  const grid = cells.join('').match(new RegExp(`.{${width}}`, 'g'))!;
  const maze = mazeWith({ grid, moves: extras === '@' ? 7 : 2000 });
  const world = createMazeWorld({ ...maze, moves: 2000, words: [wordAt('zz', 0, width)] });
  for (let count = pick(random, [1, 1, 2]); count > 0; count--) {
    for (let moves = 0; moves < 25; moves++) play(world, pick(random, MOVES));
    const runs = [
      ...gridOf(world)
        .join('')
        .replace(/[12]/g, '*')
        .matchAll(/[a-z][a-z*]*/g),
    ];
    if (runs.length === 0) continue;
    const run = pick(random, runs);
    const gate = cells.indexOf('-');
    const opens = gate < 0 ? [] : [{ x: gate % width, y: Math.floor(gate / width) }];
    maze.words.push({ ...wordAt(run[0], run.index, width), opens });
  }
  return maze;
}

function wordAt(spelling: string, cell: number, width: number): Maze['words'][number] {
  return {
    spelling,
    at: { x: cell % width, y: Math.floor(cell / width) },
    direction: 'across',
    opens: [],
    clue: '',
  };
}
