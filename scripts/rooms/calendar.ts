import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isLanguage, LANGUAGES, type Language } from '../../src/motus/words';
import { extended, type Calendar } from '../../src/rooms/daily/calendar';
import { localDate, WEEK } from '../../src/rooms/daily/dates';
import { readEntry, writeEntry } from '../../src/rooms/daily/entries';
import { makeDailyRoom } from './daily-maker';
import { dailyWords } from './daily-words';
import { describeStory } from './describe';
import { dictionaryOf } from './dictionary';

// `npm run room:calendar -- WEEKS [LANGUAGE...]` adds rooms until each calendar has that many weeks. It saves
// after every room, and goes on from there if it is run again. A room is served only once the run has ended.
// A room whose line has been emptied is made again.

async function grow(language: Language, weeks: number): Promise<void> {
  const file = `levels/daily/${language}.json`;
  const calendar: Calendar = JSON.parse(readFileSync(file, 'utf8'));
  const save = (): void => {
    writeFileSync(`${file}.new`, `${JSON.stringify(calendar, null, 2)}\n`);
    renameSync(`${file}.new`, file);
  };
  const dictionary = await dictionaryOf(language);
  const unused = (length: number): string[] => {
    const used = new Set(
      calendar.rooms.filter(Boolean).map((line) => readEntry(line).maze.words[0].spelling),
    );
    return dailyWords(language, length).filter((word) => !used.has(word));
  };
  for (let index = 0; index < weeks * WEEK; index++) {
    if (calendar.rooms[index]) continue;
    const log = (text: string): void => console.log(`${language} ${index}: ${text}`);
    const room = makeDailyRoom(index, { unused, dictionary }, log);
    log(`${room.maze.words[0].spelling}, ${describeStory(room.story)}`);
    calendar.rooms[index] = writeEntry(room);
    save();
  }
  calendar.editions = extended(calendar.editions, weeks * WEEK, localDate(new Date()));
  save();
}

const [weeks, ...languages] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(weeks ?? '') || !languages.every(isLanguage)) {
  console.error(`Usage: npm run room:calendar -- WEEKS [${LANGUAGES.join('|')}]...`);
  process.exit(2);
}
for (const language of languages.length > 0 ? languages : LANGUAGES) await grow(language, Number(weeks));
