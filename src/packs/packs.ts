import packs from 'virtual:packs';
import type { Chapter } from './manifest';
import type { Pack } from './pack';

/** In the order of the menu. */
export const PACKS: readonly Pack[] = packs;

const files = new Map<string, readonly string[]>();

export function findPack(id: string): Pack | undefined {
  return PACKS.find((pack) => pack.id === id);
}

export async function loadPack(pack: Pack): Promise<void> {
  if (!files.has(pack.id)) files.set(pack.id, (await pack.fetch()).default);
}

/** The text of each maze, once the pack has loaded. */
export function filesOf(pack: Pack): readonly string[] | undefined {
  return files.get(pack.id);
}

export function chapterOf(pack: Pack, key: string): Chapter | undefined {
  return pack.chapters.findLast(({ first }) => first <= Number(key));
}

// Outside a browser there is no download to spare, and callers need not wait.
if (import.meta.env.SSR) await Promise.all(PACKS.map(loadPack));
