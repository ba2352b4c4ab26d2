import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/forced-colours.css';
import { loadTileFont } from '../art/font';
import { tOverScreen } from '../messages/languages';
import { openStorage, storageTrouble } from '../platform/storage';
import { stage } from '../scenes/stage';
import { warn } from '../ui/messages';
import { startLanguage } from './first-language';
import { start } from './start';
import { warmUp } from './warm-up';

// The menu opens while Phaser is still downloading, so nothing that this imports may import Phaser.

stage.watchWindow();
const language = openStorage().then(startLanguage);
// A screen reads its saves before it sets the page's language.
storageTrouble.listen((trouble) =>
  setTimeout(() => language.then(() => warn(tOverScreen(`shell.storage.${trouble}`)))),
);
void start(Promise.all([language, loadTileFont()]));
warmUp();
