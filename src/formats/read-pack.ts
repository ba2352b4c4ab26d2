import { verifiedSolution } from '../maze/trial';
import type { ReadMaze, Strictness } from './maze-reader';
import { splitFile, titleFrom } from './parts';
import { FormatError, type MazeFile } from './reading';

/** The mazes of one file, in its order. */
export interface PackFile<Entry = MazeFile> {
  /** From the `pack` key, or else the file's name. */
  name: string;
  /** False for a file with one maze and no `pack` key. */
  isPack: boolean;
  mazes: Entry[];
}

type Outcome<Read> = Read | FormatError;

function readParts(
  content: string | Uint8Array,
  fileName: string,
  strictness: Strictness,
): PackFile<Outcome<ReadMaze>> {
  const mazes = splitFile(content).map((part) => {
    try {
      return part.read(strictness);
    } catch (error) {
      if (error instanceof FormatError) return error;
      throw error;
    }
  });
  const names = mazes.flatMap((read) => (read instanceof FormatError ? [] : (read.packName ?? [])));
  const name = names[0] || titleFrom(fileName);
  for (const [index, read] of mazes.entries()) {
    if (read instanceof FormatError) continue;
    read.file.maze.title ||= mazes.length > 1 ? `${name} ${index + 1}`.trim() : name;
  }
  return { name, isPack: mazes.length > 1 || names.length > 0, mazes };
}

function orThrow<Read>(outcome: Outcome<Read>): Read {
  if (outcome instanceof FormatError) throw outcome;
  return outcome;
}

/** The moves of a maze's solution if they win. If they do not, it gives '' and adds a warning to the file. */
function trySolution({ file, solutionPlace }: ReadMaze): string {
  const moves = verifiedSolution(file.maze);
  if (file.maze.solution && !moves) file.warnings.push({ code: 'solutionFails', place: solutionPlace });
  return moves;
}

/**
 * Each maze of a file as it is written, or why it cannot be read. Throws only for a fault of the whole file.
 * With `triesSolutions`, one that does not win gives a warning.
 */
export function readEachMaze(
  content: string | Uint8Array,
  fileName: string,
  triesSolutions: boolean,
): PackFile<Outcome<MazeFile>> {
  const pack = readParts(content, fileName, 'maze');
  const mazes = pack.mazes.map((read) => {
    if (read instanceof FormatError) return read;
    if (triesSolutions && !read.file.replay) trySolution(read);
    return read.file;
  });
  return { ...pack, mazes };
}

/**
 * Reads a player's file: a maze, a replay or a pack. Throws a `FormatError` for its first fault.
 * A maze keeps its solution only if that wins, so it can serve as par. A replay keeps its moves, which cannot.
 */
export function readPack(content: string | Uint8Array, fileName = ''): PackFile {
  const pack = readParts(content, fileName, 'maze');
  const mazes = pack.mazes.map(orThrow).map((read) => {
    if (!read.file.replay) read.file.maze.solution = trySolution(read);
    return read.file;
  });
  return { ...pack, mazes };
}

/** Reads mazes for the editor. They may be unfinished, and need only a grid that can be drawn. */
export function readDrafts(content: string | Uint8Array, fileName = ''): PackFile {
  const pack = readParts(content, fileName, 'draft');
  return { ...pack, mazes: pack.mazes.map((read) => orThrow(read).file) };
}
