import addresses from 'virtual:pack-translations';
import { textKey, TITLES, type TextTable } from './text-key';

/** A maze is better opened in English than not at all. */
const PATIENCE_MS = 8000;

const tables: Record<string, TextTable> = {};
const downloads = new Map<string, Promise<void>>();
const arrived = new Set<string>();

async function download(address: string, language: string): Promise<void> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const table = (await response.json()) as TextTable;
    tables[language] = { ...tables[language], ...table };
    arrived.add(address);
  } catch {
    downloads.delete(address);
  }
}

/** The titles, and the other texts of a pack if one is named. English has none. */
function addressesOf(language: string, packId = TITLES): string[] {
  return [TITLES, packId].flatMap((name) => addresses[`${language}/${name}`] ?? []);
}

/** Never fails: what does not arrive stays English, and is asked for again by the next call. */
export async function loadTranslations(language: string, packId?: string): Promise<void> {
  await Promise.all(
    addressesOf(language, packId).map((address) => {
      if (!downloads.has(address)) downloads.set(address, download(address, language));
      return downloads.get(address);
    }),
  );
}

export function hasTranslations(language: string, packId: string): boolean {
  return addressesOf(language, packId).every((address) => arrived.has(address));
}

/** A bundled maze's title, hint, clue, tip or idea, if it has been translated and loaded. */
export function translationOf(language: string, mazeId: string, english: string): string | undefined {
  return tables[language]?.[textKey(mazeId, english)];
}
