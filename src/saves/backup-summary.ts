import { listOf, t } from '../messages/translate';
import { shownPackName, shownTitle } from '../messages/untitled';
import { readRecord, RECORD_PREFIX, type RecordKind } from '../platform/records';
import { kindAndId, type Merge } from './backup';
import { DAILY_ROOMS } from './daily';
import { DRAFTS } from './drafts';
import { GAMES, progressOf } from './games';
import { GROUPS } from './groups';
import { IMPORTED } from './imported';
import { importedId } from './kept';
import { MADE_ROOMS } from './made';
import { WINS } from './progress';
import { differingSettings, SETTINGS } from './settings';
import { listingsOf, SETS } from './shelves';

/** Gives the title of a maze from its id, or from the id of a game of it. */
function titleFinder(): (id: string) => string {
  const titles = new Map(SETS.flatMap(listingsOf).map(({ id, title }) => [id, title]));
  return (id) => titles.get(id.split('@')[0]) ?? id.split('@')[0];
}

function ofKind<T>(merges: readonly Merge[], kind: RecordKind<T>): Merge<T>[] {
  return merges.filter((merge): merge is Merge<T> => merge.kind === kind);
}

/** One sentence on what the backup brought. */
export function mergeHeadline(merges: readonly Merge[]): string {
  const changes = merges.filter(({ here, merged }) => JSON.stringify(here) !== JSON.stringify(merged));
  const counts = new Map<string, number>();
  for (const { kind } of changes) {
    const named: RecordKind<unknown>[] = [
      WINS,
      GAMES,
      IMPORTED,
      GROUPS,
      DRAFTS,
      DAILY_ROOMS,
      MADE_ROOMS,
      SETTINGS,
    ];
    const what = named.includes(kind) ? kind.name : kind.name.startsWith('motus') ? 'motus' : 'other';
    counts.set(what, (counts.get(what) ?? 0) + 1);
  }
  const parts = [...counts].map(([what, count]) => t('backup.brought', { what, count }));
  return parts.length > 0 ? t('backup.merged', { list: listOf(parts) }) : t('backup.nothingNew');
}

function gameChoices(merges: readonly Merge[]): string[] {
  const titleOf = titleFinder();
  return ofKind(merges, GAMES).flatMap(({ id, here, incoming, merged }) => {
    if (!here) return [];
    const [ours, theirs, kept] = [here, incoming, merged].map((game) => progressOf(game).moves);
    if (ours === theirs) return [];
    const values = { title: titleOf(id), moves: kept };
    return kept === ours
      ? t('backup.gameFromHere', { ...values, other: theirs })
      : t('backup.gameFromBackup', { ...values, other: ours });
  });
}

function settingChoices(merges: readonly Merge[]): string[] {
  const [merge] = ofKind(merges, SETTINGS);
  if (!merge?.here) return [];
  const sentence = (id: 'backup.settingsTaken' | 'backup.settingsKept', names: string[]): string[] =>
    names.length > 0 ? [t(id, { list: listOf(names.map((name) => t('backup.setting', { name }))) })] : [];
  return [
    ...sentence('backup.settingsTaken', differingSettings(merge.merged, merge.here)),
    ...sentence('backup.settingsKept', differingSettings(merge.merged, merge.incoming)),
  ];
}

/** A sentence for each place where this browser and the backup disagreed, saying what was kept. */
export function mergeChoices(merges: readonly Merge[]): string[] {
  return [...settingChoices(merges), ...gameChoices(merges)];
}

/** What the player calls the things that are stored under these keys. */
export function recordNames(keys: readonly string[]): string[] {
  const titleOf = titleFinder();
  return keys.map((key) => {
    const { kind, id } = kindAndId(key.slice(RECORD_PREFIX.length));
    const title = (): string | undefined => {
      if (kind === DRAFTS) return shownTitle(readRecord(DRAFTS, id)?.[0]?.maze.title ?? '');
      if (kind === GROUPS) return shownPackName(readRecord(GROUPS, id)?.name ?? '');
      return titleOf(kind === IMPORTED ? importedId(id) : id);
    };
    return t('saves.record', { what: kind?.name.split('-')[0] ?? '', title: title() ?? '', key });
  });
}
