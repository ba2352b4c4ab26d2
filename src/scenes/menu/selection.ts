import type { Arrival } from '../../platform/address';
import { recordIds } from '../../platform/records';
import { GAMES, loadGame, progressOf } from '../../saves/games';
import { importedId, keptMazes } from '../../saves/kept';
import { addressOf, listingsOf, SHELVED_SETS } from '../../saves/shelves';

function isInSet(id: string): boolean {
  return SHELVED_SETS.includes(id.split('/')[0]);
}

/** The maze that was last played or kept. */
function latestMaze(): string | undefined {
  const played = recordIds(GAMES)
    .filter(isInSet)
    .flatMap((id) => {
      const game = loadGame(id);
      return game ? { id: id.split('@')[0], at: progressOf(game).playedAt } : [];
    });
  const kept = keptMazes().map(({ key, addedAt, group }) => ({
    id: importedId(key),
    at: group?.addedAt ?? addedAt,
  }));
  return [...played, ...kept].sort((a, b) => b.at - a.at)[0]?.id;
}

/** The maze on which the menu opens: the one asked for, or just left, or else the latest. */
export function firstSelection({ select, from }: Arrival): string {
  const prefix = addressOf({ id: '' });
  const left = from?.startsWith(prefix) ? from.slice(prefix.length) : '';
  return select ?? (isInSet(left) ? left : (latestMaze() ?? listingsOf(SHELVED_SETS[0])[0].id));
}
