import * as v from 'valibot';
import { type Language, listName, MODES, type WordList } from '../../motus/words';

const DOWNLOAD_LIMIT_MS = 30_000;

/** A language's words of one length, downloaded. */
export interface Edition {
  language: Language;
  length: number;
  list: WordList;
  dictionary: ReadonlySet<string>;
}

const editions = new Map<string, Edition>();

function listSchema(length: number): v.GenericSchema<unknown, WordList> {
  return v.object({
    answers: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[a-z]+$/), v.length(length))), v.nonEmpty()),
    accepted: v.array(v.string()),
    spellings: v.optional(v.record(v.string(), v.string()), {}),
    accented: v.optional(v.array(v.string())),
    calendars: v.optional(v.record(v.picklist(MODES), v.string())),
  });
}

export function loadedEdition(language: Language, length: number): Edition | undefined {
  return editions.get(listName(language, length));
}

export async function loadEdition(language: Language, length: number): Promise<Edition> {
  const name = listName(language, length);
  if (!editions.has(name)) {
    const response = await fetch(`words/${name}.json`, { signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
    const list = v.parse(listSchema(length), await response.json());
    editions.set(name, { language, length, list, dictionary: new Set([...list.accepted, ...list.answers]) });
  }
  return editions.get(name)!;
}
