// Adds to calendars.json the calendars that it lacks, as for a new language. One that is there is never made again.
import { readFileSync, writeFileSync } from 'node:fs';
import { makeCalendar } from '../../src/motus/calendar';
import { calendarSeed, TELEVISION_DAYS } from '../../src/motus/daily';
import { LANGUAGES, LENGTHS, listName, WORD_LENGTH, type WordList } from '../../src/motus/words';
import { commonWords } from './lists';

const FILE = new URL('calendars.json', import.meta.url);
const calendars = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, WordList['calendars']>;

for (const language of LANGUAGES) {
  for (const length of LENGTHS) {
    const words = commonWords(language, length);
    const made = (calendars[listName(language, length)] ??= {});
    if (length === WORD_LENGTH) made.classic ??= makeCalendar(words, calendarSeed(language, 'classic'));
    made.television ??= makeCalendar(words.slice(0, TELEVISION_DAYS), calendarSeed(language, 'television'));
  }
}
writeFileSync(FILE, `${JSON.stringify(calendars, null, 2)}\n`);
