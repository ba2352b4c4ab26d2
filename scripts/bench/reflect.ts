import { wordCells, type Maze, type Point } from '../../src/maze/maze';

/** Replaces each character of a pair by the other. */
function swap(text: string, pairs: string): string {
  return Array.from(text, (glyph) => {
    const pair = pairs.split(' ').find((each) => each.includes(glyph));
    return pair ? pair.replace(glyph, '') : glyph;
  }).join('');
}

const GLYPHS = 'fc ur hv ky gw nm ti dp lj sz -|';
const STEPS = 'ld ru';

/**
 * A maze and its solution, reflected so that down becomes left. The rules are not quite symmetrical, so the solution
 * may no longer win: a teleport lands on another side, and some letters are woken in another order.
 */
export function reflected(maze: Maze): Maze {
  const [width, height] = [maze.grid[0].length, maze.grid.length];
  const image = ({ x, y }: Point): Point => ({ x: height - 1 - y, y: width - 1 - x });
  const column = (x: number): string => maze.grid.reduce((row, glyphs) => glyphs[x] + row, '');
  return {
    ...maze,
    grid: Array.from({ length: width }, (_, y) => swap(column(width - 1 - y), GLYPHS)),
    words: maze.words.map((word) => ({
      ...word,
      spelling: swap([...word.spelling].reverse().join(''), GLYPHS),
      at: image(wordCells(word).at(-1)!),
      direction: word.direction === 'across' ? 'down' : 'across',
      opens: word.opens.map(image),
    })),
    tips: [],
    rooms: [],
    solution: swap(maze.solution, STEPS),
  };
}
