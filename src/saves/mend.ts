import { RECORD_PREFIX, recordIds, updateRecord } from '../platform/records';
import { readText } from '../platform/storage';
import { GAMES, loadGame } from './games';

/** No game that a person played by hand in version 1 is this long. */
const SWOLLEN_CHARACTERS = 20_000;

/** Stores swollen games of version 1 again, migrated, so that they no longer take the room of other saves. */
export function mendSwollenGames(): void {
  for (const id of recordIds(GAMES)) {
    const text = readText(`${RECORD_PREFIX}${GAMES.name}/${id}`) ?? '';
    const game = text.length > SWOLLEN_CHARACTERS && text.startsWith('{"version":1,') && loadGame(id);
    if (game) updateRecord(GAMES, id, () => game);
  }
}
