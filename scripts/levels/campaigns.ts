import { readdirSync, readFileSync } from 'node:fs';
import { readMaze, type WordedMazeFile } from '../../src/formats/read-maze';
import type { Rules } from '../../src/maze/maze';

export const CAMPAIGNS: readonly Rules[] = ['xorgramana', 'xor'];

export interface Level extends WordedMazeFile {
  /** Its path under levels/, such as "xor/02-low-tide.maze". */
  name: string;
  number: number;
}

export function readCampaign(campaign: Rules): Level[] {
  const folder = new URL(`../../levels/${campaign}/`, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.maze'))
    .sort()
    .map((file) => ({
      ...readMaze(readFileSync(new URL(file, folder))),
      name: `${campaign}/${file}`,
      number: parseInt(file, 10),
    }));
}
