import { t } from '../../messages/translate';
import { isLanguage } from '../../motus/words';
import { leaveTo, rewriteAddress, type Arrival } from '../../platform/address';
import { importedId } from '../../saves/imported';
import { findMade, lastOrder, type Made } from '../../saves/made';
import { toast } from '../../ui/messages';
import { MazeScreen } from '../maze/maze-screen';
import type { Screen } from '../screen';
import { prefetchSharedScreens } from '../shared-actions';
import { MAKE, sendOffer } from './made-view';
import { MakeScreen } from './make-screen';

function play(made: Made): Screen {
  const send = sendOffer(made, t('make.sendToFriend'));
  prefetchSharedScreens();
  return new MazeScreen({
    maze: made.maze,
    id: importedId(made.key),
    leave: { label: t('make.leave'), run: () => leaveTo(MAKE) },
    win: () => ({ main: send }),
  });
}

/** The maker, or with a `key` one of its rooms to play. */
export function openMaker(key: string | undefined, { from, build }: Arrival): Screen {
  const made = key && findMade(key);
  if (made) return play(made);
  if (key) {
    rewriteAddress(MAKE);
    toast(t('make.missing'));
  }
  if (!build) return new MakeScreen({ shown: from?.slice(MAKE.length + 1) });
  const kind = isLanguage(build.language) ? build.language : 'name';
  return new MakeScreen({
    order: { ...lastOrder(), word: build.word, kind, clue: '', allowsLongWord: true },
  });
}
