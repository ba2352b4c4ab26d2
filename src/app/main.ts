import '../styles/theme.css';
import '../styles/controls.css';
import '../styles/forced-colours.css';
import { loadTileFont } from '../art/font';
import { tOverScreen } from '../messages/languages';
import { openStorage, storageTrouble } from '../platform/storage';
import { warn } from '../ui/messages';
import { startLanguage } from './first-language';
import { warmUp } from './warm-up';

// This runs while Phaser and the screens are still downloading, so nothing that it imports may import them.

const language = openStorage().then(startLanguage);
// A screen reads its saves before it sets the page's language.
storageTrouble.listen((trouble) =>
  setTimeout(() => language.then(() => warn(tOverScreen(`shell.storage.${trouble}`)))),
);
const prepared = Promise.all([language, loadTileFont()]);
void import('./start').then(({ start }) => start(prepared));
warmUp();
