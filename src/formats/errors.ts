import type { MazeProblem } from '../maze/check';
import type { Coded } from '../maze/coded';

// Why a file or a link cannot be read or written. Each code has its sentence in `messages/en/files.ts`.

type WholeFileCode =
  | 'tooLarge'
  | 'empty'
  | 'notText'
  | 'backup'
  | 'xorCursesReplay'
  | 'xorCursesOther'
  | 'chromaPosition'
  | 'severalMazes'
  | 'tooManyMazes';
type KeyCode =
  | 'notKeyValue'
  | 'repeatedKey'
  | 'badChoice'
  | 'badNumber'
  | 'badMove'
  | 'tooManyMoves'
  | 'strayClue'
  | 'newerReplay'
  | 'unexpected'
  | 'lineEnds';
type GridCode =
  | 'missingKey'
  | 'rowsWithoutGrid'
  | 'rowsBesideGrid'
  | 'noRows'
  | 'gridNotLast'
  | 'blankInGrid'
  | 'unknownSymbol';
type ChromaCode = 'otherChromaGame' | 'badSize' | 'wrongSize' | 'noData';
type XorCursesCode =
  | 'cutShort'
  | 'rowsCutShort'
  | 'positionsCutShort'
  | 'badPosition'
  | 'rowLength'
  | 'lineLength'
  | 'checksum'
  | 'notHex';
type LinkCode = 'linkDamaged' | 'linkTooLarge' | 'linkNewer' | 'linkMissing' | 'linkCutOff';
type WriteCode = 'writtenTooLarge' | 'writtenTooManyMoves' | 'writtenTooManyMazes' | 'writtenNoMazes';

export type Fault =
  | Coded<WholeFileCode | KeyCode | GridCode | ChromaCode | XorCursesCode | LinkCode | WriteCode>
  | { code: 'unplayable'; problem: MazeProblem }
  | { code: 'linkUnplayable'; cause: Fault };

/** Its `message` is the fault's code, until `readMaze` words it. `errorText` gives the sentence. */
export class FileError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.code);
  }
}

/** What a writer throws, rather than write what a reader would refuse. */
export class WriteError extends FileError {}
