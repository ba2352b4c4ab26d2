import { readFileSync, writeFileSync } from 'node:fs';
import { readMaze } from '../../src/formats/read-maze';
import type { Maze } from '../../src/maze/maze';
import { readNotes, type RoomNotes } from '../../src/rooms/checks/notes';

export interface RoomFile {
  path: string;
  text: string;
  maze: Maze;
  notes: RoomNotes;
}

export function readRoomFile(path: string): RoomFile {
  const text = readFileSync(path, 'utf8').replace(/\r\n?/g, '\n');
  return { path, text, maze: readMaze(text, path).maze, notes: readNotes(text) };
}

/** Stores a maze's limit, solution and grid in the file, and keeps its comments and all its other lines. */
export function updateRoomFile({ path, text }: RoomFile, { moves, solution, grid }: Maze): void {
  const head = text.slice(0, text.search(/^grid:/im)).replace(/^(moves|solution):.*\n([ \t]+\S.*\n)*/gim, '');
  writeFileSync(path, `${head}moves: ${moves}\nsolution: ${solution}\ngrid:\n${grid.join('\n')}\n`);
}
