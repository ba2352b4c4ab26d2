import { readdirSync, readFileSync } from 'node:fs';
import { readMaze } from '../../../src/formats/read-maze';
import { isMeeting } from '../../../src/maze/maze';
import { chapterOf, findPack } from '../../../src/packs/packs';
import { readNotes } from '../../../src/rooms/checks/notes';

const pack = findPack('rooms');
export const CHAPTERS = pack.chapters;

/** The behaviours that have been brought in by the end of a chapter. */
export const taughtBy = (chapter) =>
  CHAPTERS.slice(0, CHAPTERS.indexOf(chapter) + 1).flatMap(({ teaches }) => teaches);

export const ROOMS = readdirSync('levels/rooms')
  .sort()
  .map((file) => {
    const text = readFileSync(`levels/rooms/${file}`, 'utf8');
    const { maze, warnings } = readMaze(text);
    const number = parseInt(file);
    return {
      file,
      number,
      maze,
      warnings,
      words: maze.words.filter((word) => !isMeeting(word)),
      notes: readNotes(text),
      chapter: chapterOf(pack, String(number)),
      ways: [...text.matchAll(/^; *way: *(.*)$/gm)].flatMap(([, list]) => list.trim().split(/ *, */)),
    };
  });
