import { mazeWith, type Maze, type Word } from '../../maze/maze';
import type { Behaviour } from '../../rooms/behaviours';

/** Every loop has this many cells inside its border. */
export const LOOP_SIZE = { width: 5, height: 3 };

/** `rows` are separated by spaces, and have no border. */
function script(rows: string, solution: string, ...words: Word[]): Maze {
  const wall = '#'.repeat(LOOP_SIZE.width + 2);
  const grid = [wall, ...rows.split(' ').map((row) => `#${row}#`), wall];
  return mazeWith({ grid, solution, words });
}

function word(spelling: string, x: number, y: number, ...opens: Word['opens']): Word {
  return { spelling, at: { x, y }, direction: 'across', opens, clue: '' };
}

/** The engine plays each maze's `solution`, which shows the behaviour and need not win. */
export const LOOPS: Record<Behaviour, Maze> = {
  push: script('..... 1a... .....', 'rrurd', word('a', 4, 3)),
  slide: script('1o... ..... .....', 'r'),
  skid: script('..... 1t... .....', 'urdldr'),
  fall: script('1f.## ##.## ##.##', 'r'),
  fallAndSlide: script('1g... ####. ####.', 'r'),
  run: script('###1# ###c# ....#', 'd'),
  runAndSlide: script('###1# ###w# ....#', 'd'),
  mirror: script('..... 1b... .....', 'rrurd'),
  twist: script('..... 1s... .....', 'rurd'),
  hit: script('1f..# ##.## ##b##', 'r'),
  field: script('1.-.# ###|# ###.#', 'rrrdd'),
  gate: script('1a..# ##-## ##..#', 'rrddr', word('a', 4, 1, { x: 3, y: 2 })),
  teleport: script('..#.. 1+#+. ..#..', 'rd'),
  prop: script('##f## 1.@.. ##.##', 'rrrr'),
  lightSwitch: script('..#.. 1x.x. ..#..', 'rrrr'),
  blast: script('1f..# ##.## ##h##', 'r'),
  shields: script('1o... ..... ....2', 'suusr'),
  precedence: script('##f## ..1c# #####', 'l'),
};
