import type { Maze } from '../maze/maze';
import { ideaText } from '../messages/rooms';
import type { Idea } from '../rooms/maker/ideas';

/** A maze that is one room, with the `room` line from which a hint gives its idea. */
export function withIdea({ maze, idea }: { maze: Maze; idea: Idea | null }): Maze {
  const to = { x: maze.grid[0].length - 1, y: maze.grid.length - 1 };
  const text = idea ? ideaText(idea, maze.words[0].spelling) : '';
  return { ...maze, rooms: [{ from: { x: 0, y: 0 }, to, text }] };
}
