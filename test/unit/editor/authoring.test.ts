import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { adopted } from '../../../src/editor/adopt';
import { areaBetween } from '../../../src/editor/area';
import { Editor } from '../../../src/editor/editor';
import { emptyMaze, paint } from '../../../src/editor/grid';
import { lossesBetween } from '../../../src/editor/losses';
import { addRegion, changeRegion, REGION_KINDS } from '../../../src/editor/regions';
import { moveEdge } from '../../../src/editor/resize';
import { problemsOf } from '../../../src/editor/review';
import { asSpelling } from '../../../src/editor/words';
import { readLink, writeLink } from '../../../src/formats/link';
import { writeMaze } from '../../../src/formats/maze-writer';
import { readMaze } from '../../../src/formats/read-maze';
import { readDrafts } from '../../../src/formats/read-pack';
import { mazeWith } from '../../../src/maze/maze';
import { reachOf } from '../../../src/platform/link-reach';

const at = (x, y) => ({ x, y });
const word = (spelling, x, y, opens = []) => ({
  spelling,
  at: at(x, y),
  direction: 'across',
  opens,
  clue: '',
});
const walled = (...rows) => {
  const edge = '#'.repeat(rows[0].length + 2);
  return mazeWith({ title: 'T', grid: [edge, ...rows.map((row) => `#${row}#`), edge] });
};
const gated = { ...walled('1at.|>', '......', '......'), words: [word('at', 2, 1, [at(5, 1)])] };

function pasteAt(editor, piece, x, y) {
  editor.moveCursor(at(x, y));
  editor.selection.paste(piece);
}

describe('the solution', () => {
  const open = walled('1..>', '....', '....');

  test('is no step to undo, survives undo, and leaves redo alone', () => {
    const editor = new Editor(open);
    editor.edit(paint(editor.maze, [at(1, 3)], 'a'));
    editor.edit(paint(editor.maze, [at(2, 3)], 'e'));
    editor.undo();
    editor.offerWin('rrr');
    editor.redo();
    expect([editor.maze.grid[3], editor.maze.solution]).toEqual(['#ae..#', 'rrr']);
    editor.undo();
    editor.undo();
    expect([editor.maze, editor.history.canUndo]).toEqual([{ ...open, solution: 'rrr' }, false]);
  });

  test('is not lost by a stroke that was under way when it came', () => {
    const editor = new Editor(open);
    editor.moveCursor(at(1, 3));
    editor.press('rectangle');
    editor.offerWin('rrr');
    editor.moveCursor(at(2, 3));
    editor.cancelStroke();
    expect([editor.maze, editor.history.canUndo]).toEqual([{ ...open, solution: 'rrr' }, false]);
  });

  test('is the shortest known win of the maze as it stands', () => {
    const editor = new Editor(open);
    for (const moves of ['r', 'drrru', 'urrr', 'ddrrruu']) editor.offerWin(moves);
    expect(editor.maze.solution).toBe('rrr');
    editor.edit(paint(editor.maze, [at(2, 1)], '#'));
    editor.reviewWins();
    expect(editor.maze.solution).toBe('drrru');
    editor.undo();
    expect(editor.maze.solution).toBe('rrr');
  });
});

describe('the clipboard', () => {
  test.each([2, 5])('a paste in place, of columns 2 to %i, changes nothing', (right) => {
    const editor = new Editor(gated);
    editor.selection.select(at(2, 1), at(right, 1));
    pasteAt(editor, editor.selection.copy(), 2, 1);
    expect([editor.maze, editor.history.canUndo]).toEqual([gated, false]);
  });

  test.each([
    ['the word', 2, 3, word('at', 2, 3, [at(5, 1)])],
    ['the gate', 5, 5, word('at', 2, 1, [at(5, 3)])],
    ['both', 2, 5, word('at', 2, 3, [at(5, 3)])],
  ])('cutting and pasting %s keeps the link', (_, left, right, expected) => {
    const editor = new Editor(gated);
    editor.selection.select(at(left, 1), at(right, 1));
    pasteAt(editor, editor.selection.cut(), left, 3);
    expect(editor.maze.words).toEqual([expected]);
  });

  test('a word cut from one draft opens nothing in another', () => {
    const [source, other] = [new Editor(gated), new Editor({ ...gated, words: [] })];
    source.selection.select(at(2, 1), at(3, 1));
    pasteAt(other, source.selection.cut(), 2, 3);
    expect(other.maze.words).toEqual([word('at', 2, 3)]);
  });
});

test.each(['a', 'ab', 'abc', 'abcd'])(
  'Backspace takes back %s one letter at a time, in a row of four',
  (text) => {
    const editor = new Editor(emptyMaze(6, 3));
    for (const letter of text) editor.type(letter);
    for (let left = text.length - 1; left >= 0; left--) {
      editor.moveCursor(editor.cursor);
      editor.backspace();
      expect(editor.maze.grid[1]).toBe(`#${text.slice(0, left).padEnd(4, '.')}#`);
    }
  },
);

test('what shrinking cuts off is counted', () => {
  const maze = addRegion(gated, 'rooms', areaBetween(at(5, 1), at(6, 2)));
  const lost = (edge, count) => lossesBetween(maze, moveEdge(maze, edge, count));
  expect(lost('bottom', -1)).toBeNull();
  expect(lost('right', -2)).toEqual({ words: [], gates: 1, tips: 0, rooms: 1 });
  expect(lost('top', -1)).toEqual({ words: ['at'], gates: 0, tips: 0, rooms: 0 });
});

test.each(REGION_KINDS)('%s go along with a move, a cut and an edge, and travel in links', (kind) => {
  const added = addRegion(gated, kind, areaBetween(at(1, 2), at(2, 2)));
  const editor = new Editor(changeRegion(added, kind, 0, { text: 'Idea.' }));
  const expectAt = (x, y) =>
    expect(editor.maze[kind]).toEqual([{ from: at(x, y), to: at(x + 1, y), text: 'Idea.' }]);
  editor.selection.select(at(1, 2), at(2, 2));
  editor.selection.moveTo(at(3, 3));
  expectAt(3, 3);
  pasteAt(editor, editor.selection.copy(), 3, 3);
  expectAt(3, 3);
  pasteAt(editor, editor.selection.cut(), 4, 2);
  expectAt(4, 2);
  editor.edit(moveEdge(editor.maze, 'left', 2));
  expectAt(6, 2);
  expect(readLink(writeLink(editor.maze)).maze).toEqual(editor.maze);
});

test('a file is mended only where the editor has no tool', () => {
  const text =
    'word: at at 9,9 across\nword: ?? at 2,1 across opens 7,7\nroom: 1,1 to 9,9 Idea\ngrid:\n#.###\n#1+1#\n#####';
  expect(adopted(readDrafts(text).mazes[0].maze)).toMatchObject({
    grid: ['#####', '#.+1#', '#####'],
    words: [word('??', 2, 1)],
    rooms: [{ from: at(1, 1), to: at(4, 2) }],
  });
});

describe('a word that can never be spelt', () => {
  const withWord = (row, x) => ({ ...walled('1....>', row, '......'), words: [word('at', x, 2)] });

  test.each([
    ['......', 6, /border/, 7],
    ['.....h', 0, /border/, 0],
    ['..#...', 2, /wall/, 3],
    ['.+..+.', 2, /teleport/, 2],
    ['..>...', 2, /exit/, 3],
  ])('on %s at %i is a problem, though its file opens', (row, x, message, cellX) => {
    const maze = withWord(row, x);
    expect(problemsOf(maze)).toMatchObject([{ message: expect.stringMatching(message), cell: at(cellX, 2) }]);
    expect(readMaze(writeMaze(maze)).maze).toEqual(maze);
  });

  test('may be held up by the wrong letter in a corner, but not by the right one or by one that falls', () => {
    const counts = [...'eaf'].map(
      (letter) => problemsOf({ ...walled(`${letter}..1`, '...>'), words: [word('at', 1, 1)] }).length,
    );
    expect(counts).toEqual([1, 0, 0]);
  });

  test('is not one on a wall that a bomb may blast, nor any in our own mazes', () => {
    expect(problemsOf(withWord('..#..h', 2))).toEqual([]);
    const names = readdirSync('levels/xorgramana').filter((name) => name.endsWith('.maze'));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names)
      expect(problemsOf(readMaze(readFileSync(`levels/xorgramana/${name}`)).maze)).toEqual([]);
  });
});

test.each([
  [
    'computer',
    ['', 'localhost', 'game.localhost', 'localhost.', '127.0.0.1', '127.8.0.2', '0.0.0.0', '[::1]'],
  ],
  ['network', ['192.168.1.4', '10.0.0.7', '172.20.1.1', 'laptop', 'laptop.local', '[fd12::1]']],
  ['anywhere', ['example.org', 'localhost.example.org', '127.example.org', '172.32.0.1', '[2001:db8::1]']],
])('a link reaches: %s', (reach, hosts) => {
  expect(hosts.filter((host) => reachOf(host) !== reach)).toEqual([]);
});

test('a typed spelling is folded as the room maker folds it', () => {
  expect(['Café', 'cœur', 'Straße', 'a *-b'].map(asSpelling)).toEqual(['cafe', 'coeur', 'strasse', 'a*b']);
});
