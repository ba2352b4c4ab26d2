import type { Maze } from '../../maze/maze';
import { checkRoom, type CheckOptions } from './check-room';

self.onmessage = ({ data }: MessageEvent<{ maze: Maze; options: CheckOptions }>) =>
  self.postMessage(checkRoom(data.maze, data.options));
