import { tOverScreen } from '../messages/languages';
import { fullScreenLost, watchFullScreen } from '../platform/fullscreen';
import { listenToGamepads, unknownPadConnected } from '../platform/input/gamepad';
import { listenToKeyboard } from '../platform/input/keyboard';
import { listenToPointers } from '../platform/input/pointer';
import { setSoundLevel } from '../platform/sound';
import { guardSaves } from '../saves/guard';
import { isMotionReduced, settings, settingsChanged } from '../saves/settings';
import { acceptDroppedFiles } from '../scenes/open-files';
import { stage } from '../scenes/stage';
import { toast, warn } from '../ui/messages';
import { startBackgroundWork } from './background';
import { exposeInspector } from './inspect';
import { followLanguage } from './language';
import { startRouter } from './router';

function applySettings(): void {
  const { classList } = document.documentElement;
  classList.toggle('high-contrast', settings().highContrast);
  classList.toggle('reduced-motion', isMotionReduced());
  setSoundLevel(settings());
  stage.layout();
}

/** Opens the first screen once `prepared` has brought the saves, the language and the fonts. */
export async function start(prepared: Promise<unknown>): Promise<void> {
  exposeInspector();
  await prepared;

  applySettings();
  settingsChanged.listen(applySettings);
  guardSaves(() => warn(tOverScreen('saves.mayBeErased')));
  listenToPointers();
  listenToKeyboard(() => stage.top);
  listenToGamepads(() => stage.top);
  unknownPadConnected.listen(() => toast(tOverScreen('shell.unknownPad')));
  watchFullScreen();
  fullScreenLost.listen(() => stage.top?.context.pause && stage.top.onAction('pause', false));
  acceptDroppedFiles();
  startBackgroundWork();
  startRouter();
  followLanguage();
  document.getElementById('no-start')!.remove();
}
