import type { Arrival } from '../../platform/address';
import { latestGames } from '../../saves/campaign';
import { importedId, keptMazes } from '../../saves/kept';
import { addressOf, listingsOf, SHELVED_SETS } from '../../saves/shelves';

function isShelved(id: string): boolean {
  return SHELVED_SETS.includes(id.split('/')[0]);
}

/** The maze that was last played or kept. */
function latestMaze(): string | undefined {
  const played = latestGames().flatMap(({ id, playedAt }) => (isShelved(id) ? { id, at: playedAt } : []));
  const kept = keptMazes().map(({ key, addedAt, group }) => ({
    id: importedId(key),
    at: group?.addedAt ?? addedAt,
  }));
  return [...played, ...kept].sort((a, b) => b.at - a.at)[0]?.id;
}

/** The maze of the shelf that was asked for, or just left. */
export function mazeInHand({ select, from }: Arrival): string | undefined {
  const prefix = addressOf({ id: '' });
  const left = from?.startsWith(prefix) ? from.slice(prefix.length) : '';
  return [select ?? '', left].find(isShelved);
}

/** The maze on which the shelf opens. */
export function firstSelection(arrival: Arrival): string {
  return mazeInHand(arrival) ?? latestMaze() ?? listingsOf(SHELVED_SETS[0])[0].id;
}
