import { pointText } from '../maze/check';
import type { Maze, Tip, Word } from '../maze/maze';
import { REPLAY_VERSION } from './maze-reader';

const MOVES_PER_LINE = 80;

/** A value stands on one line, so that no text can pass for another key. */
function textLine(key: string, text: string): string[] {
  const value = text.replace(/[\r\n]+/g, ' ').trim();
  return value ? [`${key}: ${value}`] : [];
}

function wordLines(word: Word): string[] {
  const gates = word.opens.length > 0 ? ` opens ${word.opens.map(pointText).join(' ')}` : '';
  return [
    `word: ${word.spelling} at ${pointText(word.at)} ${word.direction}${gates}`,
    ...textLine('clue', word.clue),
  ];
}

function rectangleLines(key: string, rectangles: readonly Tip[]): string[] {
  return rectangles.flatMap(({ from, to, text }) =>
    textLine(key, `${pointText(from)} to ${pointText(to)} ${text}`),
  );
}

function solutionLines(solution: string): string[] {
  const chunks = solution.match(new RegExp(`.{1,${MOVES_PER_LINE}}`, 'g')) ?? [];
  return chunks.map((chunk, index) => (index === 0 ? `solution: ${chunk}` : `  ${chunk}`));
}

export function writeMaze(maze: Maze): string {
  return [
    ...textLine('title', maze.title),
    ...textLine('author', maze.author),
    `rules: ${maze.rules}`,
    `moves: ${maze.moves}`,
    `start: ${maze.start}`,
    ...(maze.hue === null ? [] : [`hue: ${maze.hue}`]),
    ...maze.words.flatMap(wordLines),
    ...textLine('hint', maze.hint),
    ...rectangleLines('tip', maze.tips),
    ...rectangleLines('room', maze.rooms),
    ...solutionLines(maze.solution),
    'grid:',
    ...maze.grid,
    '',
  ].join('\n');
}

/** A replay is its maze's file, marked as a replay, with the moves played as its `solution`. */
export function writeReplay(maze: Maze, moves: string, origin: string): string {
  const mark = [`replay: ${REPLAY_VERSION}`, ...textLine('origin', origin)];
  return [...mark, writeMaze({ ...maze, solution: moves })].join('\n');
}
