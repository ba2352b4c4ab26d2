import { wordCells } from '../../../src/maze/maze';
import { createMazeWorld, play, withEvents } from '../../../src/maze/play';

/** Each word as the solution spells it: on which cells, with which entities, and what else that move did. */
function spellings(maze) {
  const world = createMazeWorld(maze);
  const flipped = new Set();
  return [...maze.solution].flatMap((move) => {
    const events = withEvents(world, () => play(world, move));
    const moved = new Set(events.flatMap((event) => (event.type === 'moved' ? event.entity : [])));
    for (const event of events) if (event.type === 'flipped') flipped.add(event.entity);
    return events
      .filter(({ type }) => type === 'solved')
      .map(({ word }) => {
        const cells = [...world.words[word].cells];
        const entities = cells.map((cell) => world.grid[cell]);
        return {
          ...maze.words[word],
          cells,
          entities,
          arriving: entities.filter((entity) => moved.has(entity)).length,
          hasFlipped: entities.some((entity) => flipped.has(entity)),
        };
      });
  });
}

const somePair = (items, holds) => items.some((a, index) => items.slice(index + 1).some((b) => holds(a, b)));
const shared = (a, b) => a.filter((item) => b.includes(item)).length;
const lettersOf = ({ grid }) => [...grid.join('')].filter((glyph) => /[a-z]/.test(glyph));

/** What must be true of a room for the word to be its puzzle in each way. */
export const WAYS = {
  'which-word': (maze) => maze.words.some(({ clue }) => !clue),
  spare(maze) {
    const words = spellings(maze);
    const used = new Set(
      words.flatMap(({ entities, spelling }) => entities.filter((_, at) => spelling[at] !== '*')),
    );
    return lettersOf(maze).length > used.size;
  },
  changing: (maze) => spellings(maze).some(({ hasFlipped }) => hasFlipped),
  ladder: (maze) =>
    somePair(spellings(maze), (a, b) => a.direction === b.direction && shared(a.cells, b.cells) > 1),
  borrowing: (maze) =>
    somePair(spellings(maze), (a, b) =>
      a.entities.some(
        (entity, at) => b.entities.includes(entity) && b.cells[b.entities.indexOf(entity)] !== a.cells[at],
      ),
    ),
  crossing: (maze) =>
    somePair(maze.words, (a, b) => {
      const [first, second] = [a, b].map((word) => wordCells(word).map(({ x, y }) => `${x},${y}`));
      return a.direction !== b.direction && shared(first, second) === 1;
    }),
  'one-move': (maze) => spellings(maze).some(({ arriving, cells }) => arriving * 2 > cells.length),
};
