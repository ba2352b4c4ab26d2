import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../../src/maze/history';
import { mazeWith } from '../../../src/maze/maze';
import { MOVES } from '../../../src/maze/moves';
import { createMazeWorld, play, playAll } from '../../../src/maze/play';
import { mazes, seeded } from '../arbitraries';

const commands = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...MOVES) },
  { weight: 5, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'redo', 'restart') },
  { weight: 1, arbitrary: fc.nat(12) },
);

function afresh(maze, moves) {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return world;
}

test('any mix of moves, undos, redos, restarts and seeks equals playing the surviving moves afresh', () => {
  fc.assert(
    fc.property(mazes(), fc.array(commands, { maxLength: 60, size: 'max' }), (maze, script) => {
      const history = new History(createMazeWorld(maze));
      // The model: every position visited, as the moves that lead to it.
      let positions = [''];
      let at = 0;
      const goOn = (next) => {
        if (positions[at + 1] !== next) positions = [...positions.slice(0, at + 1), next];
        at++;
      };
      for (const command of script) {
        const moves = positions[at];
        if (command === 'undo') {
          history.undo();
          at = Math.max(0, at - 1);
        } else if (command === 'redo') {
          history.redo();
          at = Math.min(positions.length - 1, at + 1);
        } else if (command === 'restart') {
          history.restart();
          if (moves !== '') goOn('');
        } else if (typeof command === 'number') {
          history.seek(command);
          at -= moves.length;
          while (positions[at].length < command && positions[at + 1]) at++;
        } else {
          history.play(command);
          if (play(afresh(maze, moves), command)) goOn(moves + command);
        }
        expect(history.moves).toBe(positions[at]);
        expect(history.world.memory.join()).toBe(afresh(maze, positions[at]).memory.join());
      }
    }),
    seeded(150),
  );
});

const room = () => new History(createMazeWorld(mazeWith({ grid: ['######', '#1...#', '#...>#', '######'] })));

test('playing on from an earlier point keeps the abandoned line, and resuming it keeps the other', () => {
  const history = room();
  for (const move of 'rrr') history.play(move);
  history.seek(1);
  history.play('d');
  expect(history.abandoned).toEqual([{ log: 'rrr', cursor: 3 }]);
  history.resume(history.abandoned[0]);
  expect([history.moves, history.abandoned]).toEqual(['rrr', [{ log: 'rd', cursor: 2 }]]);
});

test('a stored line is cut where the maze refuses it', () => {
  const history = room();
  history.goTo({ log: 'rrurr', cursor: 5 });
  expect([history.log, history.cursor]).toEqual(['rr', 2]);
});
