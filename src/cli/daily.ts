import { InvalidArgumentError } from 'commander';
import { writeMaze } from '../formats/maze-writer';
import type { Language } from '../motus/words';
import { dailyRoom } from '../rooms/daily/daily-room';
import { isDate, localDate } from '../rooms/daily/dates';

export function dateArgument(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError('It must be a day that exists, written as 2027-01-31.');
}

/** Prints a day's room. */
export async function daily({ date, language }: { date?: string; language: Language }): Promise<void> {
  const { maze } = await dailyRoom(language, date ?? localDate(new Date()));
  process.stdout.write(writeMaze(maze));
}
