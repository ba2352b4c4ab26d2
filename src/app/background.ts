import { tOverScreen } from '../messages/languages';
import { keepForOffline, keepLanguage } from '../platform/offline';
import { prepareSound } from '../platform/sound';
import { storageTrouble } from '../platform/storage';
import { mendSwollenGames } from '../saves/mend';
import { languageChanged } from '../scenes/language';
import { stage } from '../scenes/stage';
import { toast } from '../ui/messages';

/** The sounds are fetched first. */
const OFFLINE_DELAY_MS = 1500;
/** How long the menu must be left alone before an update may load. */
const RESTING_MS = 2000;

/** An update loads before the player has done anything, or else when they rest at the menu. */
function watchForRest(): () => boolean {
  let hasPlayed = false;
  let isUnsaved = false;
  let stirredAt = 0;
  const stir = ({ type }: Event): void => {
    stirredAt = performance.now();
    // Focus follows a gamepad, which has no events for its buttons. It also moves when a screen opens.
    hasPlayed ||= type !== 'focusin';
  };
  for (const type of ['keydown', 'pointerdown', 'wheel', 'dragover', 'drop', 'gamepadconnected', 'focusin'])
    addEventListener(type, stir, { capture: true, passive: true });
  storageTrouble.listen(() => (isUnsaved = true));

  return () => {
    // Without the focus, the player may be choosing a file to open.
    const isAtMenu = stage.top?.screenName === 'menu' && (document.hasFocus() || document.hidden);
    return !hasPlayed || (isAtMenu && !isUnsaved && performance.now() - stirredAt > RESTING_MS);
  };
}

/** Fetches the sounds, and then the rest of the game, once the first screen has been drawn. */
export function startBackgroundWork(): void {
  const manners = {
    canReload: watchForRest(),
    onPostponed: () => toast(tOverScreen('shell.updateWaiting')),
  };
  languageChanged.listen(keepLanguage);
  const stopWaiting = stage.frameDrawn.listen(() => {
    if (!stage.top) return;
    stopWaiting();
    setTimeout(prepareSound);
    setTimeout(mendSwollenGames);
    setTimeout(() => void keepForOffline(manners), OFFLINE_DELAY_MS);
  });
}
