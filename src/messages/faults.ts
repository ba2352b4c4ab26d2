import type { Fault, FileError } from '../formats/errors';
import { FormatError, type Place, type Warning } from '../formats/reading';
import { pointText, type MazeProblem } from '../maze/check';
import type { Rules } from '../maze/maze';
import { isAllowed, isLetter, OBJECTS } from '../maze/objects';
import type { MoveFault } from '../maze/trial';
import { listOf, t, type MessageValues } from './translate';

function valuesOf({ values, cell }: MazeProblem): MessageValues {
  return { ...values, cell: cell ? pointText(cell) : '' };
}

/** A problem, for someone who sees the maze in pictures. */
export function problemText(problem: MazeProblem): string {
  return t(`problem.${problem.code}`, valuesOf(problem));
}

function unknownGlyphText(glyph: string): string {
  const code = glyph.charCodeAt(0);
  const look = glyph === '\t' ? 'tab' : code > 32 && code < 127 ? 'plain' : 'hidden';
  return t('problemInFile.unknownGlyph', {
    look,
    glyph,
    hex: code.toString(16).toUpperCase().padStart(4, '0'),
  });
}

/** A problem, for someone who sees the maze's file. */
function problemInFileText(problem: MazeProblem): string {
  const values = valuesOf(problem);
  switch (problem.code) {
    case 'unknownGlyph':
      return unknownGlyphText(String(values.glyph));
    case 'foreignLetter': {
      const allowed = OBJECTS.filter((kind) => isLetter(kind) && isAllowed(kind, values.rules as Rules));
      return t('problemInFile.foreignLetter', {
        ...values,
        letters: listOf(allowed.map(({ glyph }) => glyph)),
      });
    }
    case 'extraShield':
    case 'noShield':
    case 'absentStart':
    case 'noExit':
    case 'foreignWord':
    case 'gate':
      return t(`problemInFile.${problem.code}`, values);
    default:
      return problemText(problem);
  }
}

function faultText(fault: Fault): string {
  switch (fault.code) {
    case 'unplayable':
      return problemInFileText(fault.problem);
    case 'linkUnplayable':
      return t('fault.linkUnplayable', { reason: faultText(fault.cause) });
    case 'unexpected':
    case 'lineEnds': {
      const { values } = fault;
      const [wanted, example] = [t('fault.wanted', values), t('fault.example', values)];
      return t(`fault.${fault.code}`, { ...values, wanted, example });
    }
    default:
      return t(`fault.${fault.code}`, fault.values);
  }
}

function placed(place: Place, reason: string): string {
  return t('fault.placed', { ...place, reason });
}

/** Why a file, a link or a move list was refused. */
export function reasonText(error: FileError): string {
  return faultText(error.fault);
}

/** The same, after the line and the column if the fault has them. */
export function errorText(error: FileError): string {
  return error instanceof FormatError ? placed(error.place, reasonText(error)) : reasonText(error);
}

export function warningText({ code, values, place }: Warning): string {
  return placed(place, t(`fileWarning.${code}`, values));
}

/** What went wrong with a move list, or '' if nothing did. */
export function moveFaultText(fault: MoveFault | null): string {
  return fault ? t(`moveFault.${fault.code}`, fault.values) : '';
}
