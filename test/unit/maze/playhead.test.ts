import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { MOVES } from '../../../src/maze/moves';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { Playhead } from '../../../src/maze/playhead';
import { mazes, seeded } from '../arbitraries';

test('any mix of moves and jumps to earlier lines equals playing the moves afresh', () => {
  const commands = fc.oneof(fc.constantFrom(...MOVES), fc.constantFrom(...MOVES), fc.nat(60));
  fc.assert(
    fc.property(mazes(), fc.array(commands, { maxLength: 60, size: 'max' }), (maze, script) => {
      const playhead = new Playhead(createMazeWorld(maze));
      const visited = [''];
      for (const command of script) {
        if (typeof command === 'number') {
          playhead.goTo(visited[command % visited.length]);
          expect(playhead.moves).toBe(visited[command % visited.length]);
        } else {
          playhead.play(command);
          visited.push(playhead.moves);
        }
        const afresh = createMazeWorld(maze);
        playAll(afresh, playhead.moves);
        expect(playhead.world.memory.join()).toBe(afresh.memory.join());
      }
    }),
    seeded(150),
  );
});

test('a line is cut where the maze refuses it', () => {
  const playhead = new Playhead(
    createMazeWorld(mazeWith({ grid: ['######', '#1...#', '#...>#', '######'] })),
  );
  playhead.goTo('rrurr');
  expect(playhead.moves).toBe('rr');
});
