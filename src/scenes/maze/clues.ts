import { quartersHiding } from '../../maze/blanks';
import { isMeeting, wordCells, type Point, type Room, type Word } from '../../maze/maze';
import { OBJECTS } from '../../maze/objects';
import { currentRoom, isOneRoom, wordsOfRoom } from '../../maze/rooms';
import { cellOf, isExitOpen, isSolved } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { theObject } from '../../messages/describe';
import { listOf, t } from '../../messages/translate';
import { distancesTo, FAR } from '../../solver/distances';
import { markForeign } from '../../ui/mixed-text';
import { shieldPoint } from './guidance';
import { AS_WRITTEN, type MazeTexts } from './maze-texts';

// What the clue bar says.

/** Nearest on foot, since a word behind a wall belongs to another room. Failing that, nearest in a straight line. */
function nearestUnsolvedWord(world: MazeWorld): Word | undefined {
  const at = shieldPoint(world);
  const unsolved = world.maze.words
    .map((word, index) => ({ word, ...world.words[index] }))
    .filter((_, index) => !isSolved(world, index));
  if (!at || unsolved.length === 0) return undefined;
  const gates = new Set(unsolved.flatMap((target) => target.gates));
  const steps = distancesTo(
    world,
    { mayStand: (cell) => !world.Wall.present[world.grid[cell]] && !gates.has(cell) },
    [cellOf(world, at)],
    [],
  );
  const distance = (point: Point): number => {
    const onFoot = steps[cellOf(world, point)];
    return onFoot < FAR ? onFoot : FAR + Math.abs(point.x - at.x) + Math.abs(point.y - at.y);
  };
  return unsolved
    .map(({ word }) => ({ word, distance: Math.min(...wordCells(word).map(distance)) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best)).word;
}

function hiddenNote(world: MazeWorld, words: readonly Word[]): string {
  const hidden = new Set(words.map((word) => quartersHiding(world, word)).filter(Boolean));
  const anyPieceOf = (quarters: number): string =>
    listOf(
      OBJECTS.filter(({ mapPiece = 0 }) => mapPiece & quarters).map(({ glyph }) =>
        theObject(glyph, world.maze.rules),
      ),
      'disjunction',
    );
  const pieces = [...hidden].map(anyPieceOf);
  return pieces.length > 0 ? ` ${t('play.room.hidden', { pieces: listOf(pieces) })}` : '';
}

function clueOf(word: Word, { shown, foreign }: MazeTexts): string {
  const [clue, letters] = [shown(word.clue), word.spelling.length];
  if (isMeeting(word)) return clue;
  if (!clue) return t('play.noClue', { letters });
  return t(foreign === 'en' ? 'play.english.clue' : 'play.clue', { clue, letters });
}

/** A line for each word with a clue, and one for all those without. */
function roomClues(world: MazeWorld, words: readonly Word[], texts: MazeTexts): string {
  const noClue = texts.foreign === 'en' ? 'play.english.noClue' : 'play.room.noClue';
  const unclued = words.filter((word) => !word.clue && !isMeeting(word));
  const lines = words.filter(({ clue }) => clue).map((word) => clueOf(word, texts));
  if (unclued.length > 0)
    lines.push(t(noClue, { count: unclued.length, letters: unclued[0].spelling.length }));
  return lines.join('\n') + hiddenNote(world, words);
}

function speltNote({ spelling }: Word): string {
  return t('play.room.wordSpelt', { word: markForeign(spelling) });
}

/** A maze that is one room has that room's clues wherever the shield stands, in the exit too. */
function roomOfClues(world: MazeWorld): Room | undefined {
  const { maze } = world;
  return isOneRoom(maze) ? maze.rooms[0] : currentRoom(world);
}

/** The clues of the room that the shield is in. In a maze with no rooms, the nearest word's. */
export function clueText(world: MazeWorld, texts: MazeTexts = AS_WRITTEN): string {
  const { maze } = world;
  if (maze.rooms.length === 0) {
    const word = nearestUnsolvedWord(world);
    return word ? clueOf(word, texts) + hiddenNote(world, [word]) : '';
  }
  const room = roomOfClues(world);
  if (!room) return '';
  const words = wordsOfRoom(maze, room);
  const unsolved = words.filter((word) => !isSolved(world, word)).map((word) => maze.words[word]);
  if (words.length === 0) return t('play.room.noWord');
  if (isExitOpen(world)) return t('play.room.leave');
  if (unsolved.length === 0) return t('play.room.spelt', { count: words.length });
  const spelt = words
    .map((word) => maze.words[word])
    .findLast((word) => !unsolved.includes(word) && !isMeeting(word));
  return [roomClues(world, unsolved, texts), ...(spelt ? [speltNote(spelt)] : [])].join('\n');
}

/** The bar keeps room for this, so that the board keeps its size when the clue changes. */
export function longestClue(world: MazeWorld, texts: MazeTexts): string {
  const { maze } = world;
  const ofRoom = (room: Room): string[] => {
    const words = wordsOfRoom(maze, room).map((word) => maze.words[word]);
    const withOneSpelt = words.map(
      (spelt) =>
        `${roomClues(
          world,
          words.filter((word) => word !== spelt),
          texts,
        )}\n${speltNote(spelt)}`,
    );
    return [roomClues(world, words, texts), ...(words.length > 1 ? withOneSpelt : [])];
  };
  const clues =
    maze.rooms.length > 0
      ? maze.rooms.flatMap(ofRoom)
      : maze.words.map((word) => clueOf(word, texts) + hiddenNote(world, [word]));
  return clues.reduce((longest, clue) => (clue.length > longest.length ? clue : longest), '');
}
