import { mazeWith, type Maze, type Word } from '../../maze/maze';
import { generousLimit } from '../limits';
import type { Idea, IdeaKind } from '../maker/ideas';

// A room of the calendar is one line: its word, the word's cell and direction, its idea, its solution, and its
// rows without the border. For example: `fish 1,4 across tool,z,h rlrrrd ..#./.fz>/.1.h`.

export interface Entry {
  /** Without a title. */
  maze: Maze;
  idea: Idea;
}

export function writeEntry({ maze, idea }: Entry): string {
  const [{ spelling, at, direction }] = maze.words;
  const rows = maze.grid.slice(1, -1).map((row) => row.slice(1, -1));
  return [
    spelling,
    [at.x, at.y],
    direction,
    [idea.kind, idea.glyph, idea.other],
    maze.solution,
    rows.join('/'),
  ].join(' ');
}

export function readEntry(line: string): Entry {
  const [spelling, at, direction, idea, solution, inside] = line.split(' ');
  const [x, y] = at.split(',').map(Number);
  const [kind, glyph, other] = idea.split(',');
  const rows = inside.split('/').map((row) => `#${row}#`);
  const border = '#'.repeat(rows[0].length);
  const word: Word = {
    spelling,
    at: { x, y },
    direction: direction as Word['direction'],
    opens: [],
    clue: '',
  };
  return {
    maze: mazeWith({
      grid: [border, ...rows, border],
      words: [word],
      solution,
      moves: generousLimit(solution.length),
    }),
    idea: { kind: kind as IdeaKind, glyph, other },
  };
}
