import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Language, LANGUAGES, LENGTHS, listName } from '../../src/motus/words';
import calendars from './calendars.json';
import { RECIPES, wordList } from './lists';
import { noticeOf } from './notices';
import { packageText } from './packages';
import type { Recipe } from './recipe';

const LICENCES: Record<Language, string> = {
  en: 'MIT, BSD and the SCOWL licence, with word frequencies under ODC-BY',
  fr: 'MPL-2.0 and MIT, with word frequencies under ODC-BY',
  it: 'GPL-3.0',
};
/** Motus's lengths, and the shorter ones that "Make a room" checks a word against. */
const SERVED_LENGTHS = [3, 4, ...LENGTHS];
const HERE = new URL('./', import.meta.url);
const OUTPUT = new URL('../../public/words/', HERE);

/** Changes with the recipes, the curation and the packages' versions. */
function fingerprint(recipe: Recipe): string {
  const hash = createHash('sha256');
  for (const file of [...readdirSync(HERE).sort(), '../../src/motus/words.ts']) {
    hash.update(readFileSync(new URL(file, HERE)));
  }
  for (const name of recipe.packages) hash.update(packageText(`${name}/package.json`));
  return hash.digest('hex').slice(0, 16);
}

function build(language: Language): void {
  const recipe = RECIPES[language];
  const fileOf = (length: number): URL => new URL(`${listName(language, length)}.json`, OUTPUT);
  const noticeName = `${language}.notice.txt`;
  const noticeFile = new URL(noticeName, OUTPUT);
  const stamp = `Recipe ${fingerprint(recipe)}`;
  if (
    [noticeFile, ...SERVED_LENGTHS.map(fileOf)].every(existsSync) &&
    readFileSync(noticeFile, 'utf8').includes(stamp)
  )
    return;

  const notice = `Derived from ${recipe.packages.join(', ')}. Licence: ${LICENCES[language]}.`;
  for (const length of SERVED_LENGTHS) {
    const name = listName(language, length) as keyof typeof calendars;
    const list = { ...wordList(language, length), calendars: calendars[name] };
    writeFileSync(fileOf(length), JSON.stringify({ notice: `${notice} See ${noticeName}.`, ...list }));
    console.log(`words/${name}.json: ${list.answers.length} answers, ${list.accepted.length} accepted`);
  }
  // Written last, so that an interrupted build is not taken for a finished one.
  writeFileSync(
    noticeFile,
    [`${language}.json and ${language}-*.json: ${notice}\n${stamp}\n`, ...recipe.packages.map(noticeOf)].join(
      '\n',
    ),
  );
}

mkdirSync(OUTPUT, { recursive: true });
LANGUAGES.forEach(build);
