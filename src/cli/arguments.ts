import { InvalidArgumentError } from 'commander';
import { readMoveList } from '../formats/move-list';
import { FormatError } from '../formats/reading';
import { reasonText } from '../messages/faults';

export function movesArgument(text: string): string {
  try {
    return readMoveList(text);
  } catch (error) {
    throw error instanceof FormatError ? new InvalidArgumentError(reasonText(error)) : error;
  }
}

export function portArgument(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 1 to 65535, or 0 for any free one.');
}
