import { quartersHiding } from '../../maze/blanks';
import { isMeeting, wordCells, type Maze, type Point, type Room, type Word } from '../../maze/maze';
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
import { placeOf, type Place } from './word-places';

// What the clue bar says.

/** Nearest on foot, since a word behind a wall belongs to another room. Failing that, nearest in a straight line. */
function nearestUnsolvedWord(world: MazeWorld, among: readonly Word[]): Word | undefined {
  const at = shieldPoint(world);
  const unsolved = world.maze.words
    .map((word, index) => ({ word, ...world.words[index] }))
    .filter(({ word }, index) => among.includes(word) && !isSolved(world, index));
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

function clueOf(word: Word, { shown, foreign }: MazeTexts, place?: Place): string {
  const [clue, letters] = [shown(word.clue), word.spelling.length];
  if (isMeeting(word)) return clue;
  if (!clue) return t('play.noClue', { letters });
  const line = t(foreign === 'en' ? 'play.english.clue' : 'play.clue', { clue, letters });
  return place ? t('play.placedClue', { place, line }) : line;
}

/** A line for each word with a clue, and one for all those without. `all` has the room's spelt words too. */
function roomClues(world: MazeWorld, words: readonly Word[], all: readonly Word[], texts: MazeTexts): string {
  const noClue = texts.foreign === 'en' ? 'play.english.noClue' : 'play.room.noClue';
  const unclued = words.filter((word) => !word.clue && !isMeeting(word));
  const lines = words.filter(({ clue }) => clue).map((word) => clueOf(word, texts, placeOf(word, all)));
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

/** Kept, since finding them tries every word in every room, and each move asks for them. */
const straysByMaze = new WeakMap<Maze, readonly Word[]>();

function wordsInNoRoom(maze: Maze): readonly Word[] {
  let strays = straysByMaze.get(maze);
  if (!strays) {
    const housed = new Set(maze.rooms.flatMap((room) => wordsOfRoom(maze, room)));
    strays = maze.words.filter((_, index) => !housed.has(index));
    straysByMaze.set(maze, strays);
  }
  return strays;
}

/** The clues of the room that the shield is in. Failing that, the clue of the nearest word that lies in no room. */
export function clueText(world: MazeWorld, texts: MazeTexts = AS_WRITTEN): string {
  const { maze } = world;
  const room = roomOfClues(world);
  const places = room ? wordsOfRoom(maze, room) : [];
  const words = places.map((word) => maze.words[word]);
  const unsolved = words.filter((_, index) => !isSolved(world, places[index]));
  const stray = unsolved.length === 0 && nearestUnsolvedWord(world, wordsInNoRoom(maze));
  if (stray) return clueOf(stray, texts) + hiddenNote(world, [stray]);
  if (!room) return '';
  if (words.length === 0) return t('play.room.noWord');
  if (isExitOpen(world)) return t('play.room.leave');
  if (unsolved.length === 0) return t('play.room.spelt', { count: words.length });
  const spelt = words.findLast((word) => !unsolved.includes(word) && !isMeeting(word));
  return [roomClues(world, unsolved, words, texts), ...(spelt ? [speltNote(spelt)] : [])].join('\n');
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
          words,
          texts,
        )}\n${speltNote(spelt)}`,
    );
    return [roomClues(world, words, words, texts), ...(words.length > 1 ? withOneSpelt : [])];
  };
  const strays = wordsInNoRoom(maze).map((word) => clueOf(word, texts) + hiddenNote(world, [word]));
  const clues = [...maze.rooms.flatMap(ofRoom), ...strays];
  return clues.reduce((longest, clue) => (clue.length > longest.length ? clue : longest), '');
}
