import { askForPersistence } from '../platform/persistence';
import { recordWritten } from '../platform/records';

/** Kinds of record that count at once: a win, a maze or a draft. */
const PRECIOUS = ['wins', 'imported', 'drafts'];
const PREFERENCES = ['settings', 'motus-options'];
/** Anything else, such as a game under way, counts after this many moves. */
const WRITES_WORTH_KEEPING = 5;

/** Asks for persistent storage once there is something to lose. */
export function guardSaves(advise: () => void): void {
  let writes = 0;
  const stop = recordWritten.listen((kind) => {
    if (PREFERENCES.includes(kind) || (!PRECIOUS.includes(kind) && ++writes < WRITES_WORTH_KEEPING)) return;
    stop();
    void askForPersistence(advise);
  });
}
