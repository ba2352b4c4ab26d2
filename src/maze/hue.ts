import { hashText } from './fingerprint';
import type { Maze } from './maze';

export function hueOf(maze: Pick<Maze, 'hue' | 'title'>): number {
  return maze.hue ?? hashText(maze.title) % 360;
}
