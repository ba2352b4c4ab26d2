import { isChroma, isChromaStart, readChroma } from './chroma';
import { withoutFences } from './fences';
import { readNativeMaze, type ReadMaze, type Strictness } from './maze-reader';
import { otherFileFault } from './other-files';
import { FILE_START, FormatError, plainText, type MazeFile } from './reading';
import { nativeSections, sectionsFrom } from './sections';
import { assertFileSize, decodeText, MAX_PACK_MAZES, splitLines } from './text';
import { isXorCursesMap, isXorCursesMapStart, readXorCursesMap } from './xorcurses-map';
import { isXorCursesText, readXorCursesText } from './xorcurses-text';

/** One maze of a file, not yet read, so that a fault in one need not hide the others. */
export interface Part {
  /** The line on which it starts. */
  line: number;
  read(strictness: Strictness): ReadMaze;
}

type ForeignReader = (lines: readonly string[]) => MazeFile;

/** Enough to tell what kind of file it is. */
const START_LENGTH = 512;

function foreignParts(
  lines: readonly string[],
  read: ForeignReader,
  isStart?: (line: string) => boolean,
): Part[] {
  const laterStarts = [...lines.keys()].filter((index) => isStart?.(lines[index])).slice(1);
  return sectionsFrom([0, ...laterStarts], lines.length).map(({ start, end }) => ({
    line: start + 1,
    read(): ReadMaze {
      try {
        const file = read(lines.slice(start, end));
        file.maze.title = plainText(file.maze.title);
        return { file, packName: null, solutionPlace: FILE_START };
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        throw new FormatError({ ...error.place, line: error.place.line + start }, error.fault);
      }
    },
  }));
}

function partsOf(lines: readonly string[]): Part[] {
  if (isXorCursesMap(lines)) return foreignParts(lines, readXorCursesMap, isXorCursesMapStart);
  if (isChroma(lines)) return foreignParts(lines, readChroma, isChromaStart);
  if (isXorCursesText(lines)) return foreignParts(lines, readXorCursesText);
  return nativeSections(lines).map((section) => ({
    line: section.start + 1,
    read: (strictness) => readNativeMaze(lines, section, strictness),
  }));
}

/** The mazes of a file in any format. Throws a `FormatError` for a fault of the file as a whole. */
export function splitFile(content: string | Uint8Array): Part[] {
  const decoded = (piece: string | Uint8Array): string =>
    typeof piece === 'string' ? piece : decodeText(piece);
  // Before the size, since a backup may be larger than a maze.
  const other = otherFileFault(decoded(content.slice(0, START_LENGTH)));
  if (other) throw new FormatError(FILE_START, other);
  assertFileSize(content.length);
  const text = decoded(content);
  if (text.trim() === '') throw new FormatError(FILE_START, { code: 'empty' });
  if (text.includes('\0')) throw new FormatError(FILE_START, { code: 'notText' });
  const parts = partsOf(withoutFences(splitLines(text)));
  if (parts.length > MAX_PACK_MAZES) {
    const place = { line: parts[MAX_PACK_MAZES].line, column: 1 };
    throw new FormatError(place, { code: 'tooManyMazes', values: { limit: MAX_PACK_MAZES } });
  }
  return parts;
}

/** "levels/cat-flap.maze" gives "cat-flap". */
export function titleFrom(fileName: string): string {
  return plainText(fileName.replace(/^.*[\\/]/, '').replace(/(.)\.[^.]*$/, '$1'));
}
