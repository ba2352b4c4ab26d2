import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/forced-colours.css';
import { loadTileFont } from '../art/font';
import { tOverScreen } from '../messages/languages';
import { fullScreenLost, watchFullScreen } from '../platform/fullscreen';
import { listenToGamepads, unknownPadConnected } from '../platform/input/gamepad';
import { listenToKeyboard } from '../platform/input/keyboard';
import { listenToPointers } from '../platform/input/pointer';
import { setSoundLevel } from '../platform/sound';
import { openStorage, storageTrouble } from '../platform/storage';
import { guardSaves } from '../saves/guard';
import { isMotionReduced, settings, settingsChanged } from '../saves/settings';
import { acceptDroppedFiles } from '../scenes/open-files';
import { stage } from '../scenes/stage';
import { toast, warn } from '../ui/messages';
import { startBackgroundWork } from './background';
import { exposeInspector } from './inspect';
import { followLanguage, startLanguage } from './language';
import { startRouter } from './router';

function applySettings(): void {
  const { classList } = document.documentElement;
  classList.toggle('high-contrast', settings().highContrast);
  classList.toggle('reduced-motion', isMotionReduced());
  setSoundLevel(settings());
  stage.layout();
}

async function start(): Promise<void> {
  // A screen reads its saves before it sets the page's language.
  storageTrouble.listen((trouble) =>
    setTimeout(() => language.then(() => warn(tOverScreen(`shell.storage.${trouble}`)))),
  );
  const language = openStorage().then(startLanguage);
  exposeInspector();
  await Promise.all([stage.boot(), loadTileFont(), language]);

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

void start();
