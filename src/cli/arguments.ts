import { InvalidArgumentError } from 'commander';
import { readMoveList } from '../formats/move-list';
import { FormatError } from '../formats/reading';

export function movesArgument(text: string): string {
  try {
    return readMoveList(text);
  } catch (error) {
    throw error instanceof FormatError ? new InvalidArgumentError(error.reason) : error;
  }
}
