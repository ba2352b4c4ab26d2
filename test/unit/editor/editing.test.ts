import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adopted } from '../../../src/editor/adopt';
import { Editor } from '../../../src/editor/editor';
import { emptyMaze, paint } from '../../../src/editor/grid';
import { EDGES, moveEdge } from '../../../src/editor/resize';
import { finished, MAX_PROBLEMS, problemsOf, solutionState, startingAt } from '../../../src/editor/review';
import { TOOLS } from '../../../src/editor/tools';
import { writeMaze } from '../../../src/formats/maze-writer';
import { readMaze } from '../../../src/formats/read-maze';
import { readDrafts } from '../../../src/formats/read-pack';
import { mazes, seeded } from '../arbitraries';
import { CAT_FLAP } from '../formats/samples';

const catFlap = {
  ...readMaze(CAT_FLAP).maze,
  hue: 20,
  tips: [{ from: { x: 1, y: 1 }, to: { x: 3, y: 1 }, text: 'Go.' }],
};
const inside = ({ maze }) => maze.grid.slice(1, -1).map((row) => row.slice(1, -1));

function stroke(editor, tool, ...cells) {
  editor.chooseTool(tool);
  cells.forEach(([x, y], index) => {
    editor.moveCursor({ x, y });
    if (index === 0) editor.press();
  });
  editor.release();
}

test('a stroke leaves no gaps, spares the border, and is one step to undo', () => {
  const editor = new Editor(emptyMaze(6, 5));
  editor.chooseBrush('a');
  stroke(editor, 'paint', [1, 1], [9, 1], [4, 3]);
  expect(editor.maze.grid).toEqual(['######', '#aaaa#', '#...a#', '#...a#', '######']);
  editor.undo();
  expect([editor.maze, editor.history.canUndo]).toEqual([emptyMaze(6, 5), false]);
});

test('a rectangle follows the pointer back, and a fill stops at corners', () => {
  const editor = new Editor(emptyMaze(6, 5));
  stroke(editor, 'rectangle', [2, 1], [4, 3], [2, 2]);
  stroke(editor, 'paint', [1, 3]);
  editor.chooseBrush('@');
  stroke(editor, 'fill', [4, 1]);
  expect(inside(editor)).toEqual(['.#@@', '.#@@', '#@@@']);
});

test('a cancelled stroke leaves undo and redo as they were', () => {
  const editor = new Editor(emptyMaze(6, 5));
  editor.type('a');
  editor.undo();
  editor.press();
  editor.cancelStroke();
  expect(editor.history.canUndo).toBe(false);
  editor.redo();
  expect(inside(editor)[0]).toBe('a...');
});

test('placing a shield moves it, and the start goes to a shield that is there', () => {
  const editor = new Editor(emptyMaze(7, 3));
  for (const glyph of '2a2') editor.type(glyph);
  expect([inside(editor), editor.maze.start]).toEqual([['.a2..'], 2]);
  stroke(editor, 'paint', [3, 1], [2, 1], [1, 1]);
  expect(inside(editor)).toEqual(['2a...']);
});

test('a word takes its spelling from the letters under it, and a tap links and unlinks a gate', () => {
  const editor = new Editor({ ...catFlap, words: [] });
  stroke(editor, 'word', [3, 2], [2, 2]);
  stroke(editor, 'word', [6, 2]);
  stroke(editor, 'word', [2, 1], [3, 3]);
  stroke(editor, 'word', [6, 2]);
  stroke(editor, 'word', [6, 2]);
  expect(editor.maze.words).toEqual([
    { spelling: 'ca', at: { x: 2, y: 2 }, direction: 'across', opens: [{ x: 6, y: 2 }], clue: '' },
    { spelling: '???', at: { x: 2, y: 1 }, direction: 'down', opens: [], clue: '' },
  ]);
  stroke(editor, 'erase', [6, 2]);
  expect(editor.maze.words[0].opens).toEqual([]);
});

test('a moved selection uncovers what it passes over, and takes its gate along', () => {
  const editor = new Editor(catFlap);
  stroke(editor, 'select', [6, 2]);
  for (const x of [3, 2, 4]) editor.selection.moveTo({ x, y: 2 });
  expect(inside(editor)[1]).toBe('#ca|..>');
  expect(editor.maze.words[0].opens).toEqual([{ x: 4, y: 2 }]);
});

test('a piece pastes into another draft with its words, as near to the cursor as it fits', () => {
  const source = new Editor(catFlap);
  stroke(source, 'select', [1, 2], [7, 3]);
  const editor = new Editor(emptyMaze(10, 4));
  editor.moveCursor({ x: 8, y: 2 });
  editor.selection.paste(source.selection.copy());
  expect(inside(editor)).toEqual(['.#ca..|>', '....t.##']);
  expect(editor.maze.words).toMatchObject([{ spelling: 'cat', at: { x: 2, y: 2 }, opens: [{ x: 7, y: 1 }] }]);
});

test('moving an edge takes words, gates and tips along, and drops what is cut off', () => {
  const grown = moveEdge(moveEdge(catFlap, 'left', 2), 'top', 1);
  expect(grown).toMatchObject({
    hue: 20,
    words: [{ at: { x: 3, y: 4 }, opens: [{ x: 8, y: 3 }] }],
    tips: [{ from: { x: 3, y: 2 }, to: { x: 5, y: 2 } }],
  });
  expect(moveEdge(catFlap, 'left', -2)).toMatchObject({
    words: [],
    tips: [{ from: { x: 0 }, to: { x: 1 } }],
  });
  expect(moveEdge(catFlap, 'top', -1).tips).toEqual([]);
  expect([999, -999].map((count) => moveEdge(catFlap, 'bottom', count).grid.length)).toEqual([128, 3]);
});

test('an edit that breaks the solution is noticed, and the solution is not given out', () => {
  expect(solutionState(catFlap)).toEqual({ is: 'winning', moves: catFlap.solution });
  const blocked = paint(catFlap, [{ x: 2, y: 1 }], '#');
  expect(solutionState(blocked)).toEqual({ is: 'broken', fault: expect.stringMatching(/^Move 1 /) });
  expect(finished(blocked).solution).toBe('');
  expect(solutionState({ ...catFlap, solution: 'rd' }).is).toBe('broken');
  expect(solutionState(paint(catFlap, [{ x: 2, y: 1 }], '+')).is).toBe('waiting');
});

test('play from the cursor moves the shield to floor, and to nothing else', () => {
  expect(startingAt(catFlap, { x: 4, y: 1 }).grid[1]).toBe('#...1.###');
  expect(startingAt(catFlap, { x: 2, y: 2 })).toBeNull();
});

test('the list of problems has an end', () => {
  const editor = new Editor({ ...emptyMaze(128, 128), rules: 'xor' });
  editor.chooseBrush('a');
  stroke(editor, 'fill', [1, 1]);
  expect(problemsOf(editor.maze)).toHaveLength(MAX_PROBLEMS);
});

const cell = fc.tuple(fc.nat(11), fc.nat(11));
const edits = fc.oneof(
  fc
    .tuple(
      fc.constantFrom(...TOOLS),
      fc.constantFrom(...'#.12-|a>'),
      fc.array(cell, { minLength: 1, maxLength: 3 }),
    )
    .map(
      ([tool, brush, cells]) =>
        (editor) =>
          stroke(Object.assign(editor, { brush }), tool, ...cells),
    ),
  fc.tuple(fc.constantFrom(...EDGES), fc.integer({ min: -3, max: 3 })).map(
    ([edge, count]) =>
      (editor) =>
        editor.edit(moveEdge(editor.maze, edge, count)),
  ),
  cell.map(
    ([x, y]) =>
      (editor) =>
        editor.selection.moveTo({ x, y }),
  ),
  cell.map(([x, y]) => (editor) => {
    const piece = editor.selection.copy();
    editor.moveCursor({ x, y });
    editor.selection.paste(piece);
  }),
  fc.constantFrom(
    (editor) => editor.selection.clear(),
    (editor) => editor.selection.extend({ x: 2, y: 1 }),
    (editor) => editor.type('1'),
    (editor) => editor.undo(),
  ),
);

test('any edits keep the draft sound, and can all be undone and redone', () => {
  fc.assert(
    fc.property(mazes(), fc.array(edits, { maxLength: 25, size: 'max' }), (maze, steps) => {
      const editor = new Editor(maze);
      for (const step of steps) {
        step(editor);
        const messages = problemsOf(editor.maze).map(({ message }) => message);
        expect(messages.join()).not.toMatch(
          /ragged|hole in the border|more than one|off the grid|gate|to start|The grid/,
        );
        if (messages.length === 0) expect(readMaze(writeMaze(editor.maze)).maze).toEqual(editor.maze);
      }
      const named = { ...editor.maze, title: 'Draft' };
      expect(adopted(readDrafts(writeMaze(named)).mazes[0].maze)).toEqual(named);
      const last = editor.maze;
      let undone = 0;
      for (; editor.history.canUndo; undone++) editor.undo();
      expect(editor.maze).toBe(maze);
      while (undone-- > 0) editor.redo();
      expect(editor.maze).toBe(last);
    }),
    seeded(150),
  );
});
