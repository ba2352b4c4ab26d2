import { pointText } from '../maze/check';
import { mazeWith, type Maze, type Tip, type Word } from '../maze/maze';
import { MAX_MOVE_LIST } from '../maze/moves';
import { WriteError } from './errors';
import { REPLAY_VERSION } from './maze-reader';
import { plainText } from './reading';
import { MAX_FILE_BYTES, MAX_PACK_MAZES } from './text';

const MOVES_PER_LINE = 80;
const WRAPPED_MOVES = new RegExp(`.{${MOVES_PER_LINE}}(?=.)`, 'g');
/** For a draft's word that has no letters yet. */
const NO_SPELLING = '?';

type Entry = [key: string, value: string];

/** A maze, and the keys that go above its own. */
interface Headed {
  head: Entry[];
  maze: Maze;
}

function wordEntries({ spelling, at, direction, opens, clue }: Word): Entry[] {
  const gates = opens.length > 0 ? ` opens ${opens.map(pointText).join(' ')}` : '';
  return [
    ['word', `${spelling || NO_SPELLING} at ${pointText(at)} ${direction}${gates}`],
    ['clue', clue],
  ];
}

function rectangleEntries(key: string, rectangles: readonly Tip[]): Entry[] {
  return rectangles.map(({ from, to, text }) => [key, `${pointText(from)} to ${pointText(to)} ${text}`]);
}

/** Each value stands on one line, so that no text can pass for another key, a comment or a fence. */
function entriesOf({ head, maze }: Headed): Entry[] {
  if (maze.solution.length > MAX_MOVE_LIST)
    throw new WriteError({ code: 'writtenTooManyMoves', values: { limit: MAX_MOVE_LIST } });
  const entries: Entry[] = [
    ...head,
    ['title', maze.title],
    ['author', maze.author],
    ['rules', maze.rules],
    ['moves', String(maze.moves)],
    ['start', String(maze.start)],
    ['hue', String(maze.hue ?? '')],
    ...maze.words.flatMap(wordEntries),
    ['hint', maze.hint],
    ...rectangleEntries('tip', maze.tips),
    ...rectangleEntries('room', maze.rooms),
    ['solution', maze.solution],
  ];
  return entries
    .map(([key, value]): Entry => [key, plainText(value)])
    .filter(([key, value]) => value || key === 'pack');
}

function spacious(headed: Headed): string {
  const lines = entriesOf(headed).map(([key, value]) =>
    `${key}: ${key === 'solution' ? value.replace(WRAPPED_MOVES, '$&\n  ') : value}`.trimEnd(),
  );
  return [...lines, 'grid:', ...headed.maze.grid, ''].join('\n');
}

/** With no default and no spare byte, so that it is no longer than any UTF-8 file that says the same. */
function compact(headed: Headed): string {
  const { rules, moves, start } = mazeWith({ grid: headed.maze.grid });
  const defaults = new Set([`rules:${rules}`, `moves:${moves}`, `start:${start}`]);
  const lines = entriesOf(headed).map(([key, value]) => `${key}:${value}`);
  return [...lines.filter((line) => !defaults.has(line)), 'grid:', ...headed.maze.grid].join('\n');
}

/** The first way of writing a file that is within the readers' limit. */
function firstThatFits(...ways: (() => string)[]): string {
  for (const write of ways) {
    const text = write();
    if (new TextEncoder().encode(text).length <= MAX_FILE_BYTES) return text;
  }
  throw new WriteError({ code: 'writtenTooLarge' });
}

/** A maze for `readStoredMaze`, of any size. */
export function writeStoredMaze(maze: Maze): string {
  return spacious({ head: [], maze });
}

/** A `.maze` file. Like the writers below, it throws a `WriteError` rather than write what cannot be read. */
export function writeMaze(maze: Maze): string {
  return firstThatFits(
    () => spacious({ head: [], maze }),
    () => compact({ head: [], maze }),
    // A file at the very limit may have had its title from its name, and can have it from its name again.
    () => compact({ head: [], maze: { ...maze, title: '' } }),
  );
}

/** A replay is its maze's file, marked as a replay, with the moves played as its `solution`. */
export function writeReplay(maze: Maze, moves: string, origin: string): string {
  const head: Entry[] = [
    ['replay', String(REPLAY_VERSION)],
    ['origin', origin],
  ];
  const played = { ...maze, solution: moves };
  const words = maze.words.map((word) => ({ ...word, clue: '' }));
  // The moves play the same without the maze's prose.
  const bare = { ...played, words, author: '', hint: '', tips: [], rooms: [] };
  return firstThatFits(
    () => spacious({ head, maze: played }),
    () => compact({ head, maze: played }),
    () => compact({ head, maze: bare }),
    () => compact({ head, maze: { ...bare, title: '' } }),
  );
}

/** A pack is its mazes' files one after another, under its name. */
export function writePack(name: string, mazes: readonly Maze[]): string {
  if (mazes.length === 0) throw new WriteError({ code: 'writtenNoMazes' });
  if (mazes.length > MAX_PACK_MAZES)
    throw new WriteError({ code: 'writtenTooManyMazes', values: { limit: MAX_PACK_MAZES } });
  const all = mazes.map((maze, index): Headed => ({ head: index === 0 ? [['pack', name]] : [], maze }));
  return firstThatFits(
    () => all.map(spacious).join('\n'),
    () => all.map(compact).join('\n'),
  );
}
