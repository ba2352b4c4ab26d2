import { ArrowRight, Trophy } from 'lucide';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { addressOf, entryAfter, type MazeEntry } from '../../saves/library';
import type { ButtonSpec } from '../../ui/button';
import { isSetFinished, openEnding } from '../ending/open-ending';
import { isSingleRoom } from './single-room';

/** Where a win leads. The ending comes first only when this win has just earned it, or nothing else is left. */
export function onwardsFrom(entry: MazeEntry | undefined, isFirstWin: boolean): ButtonSpec[] {
  const next = entry && entryAfter(entry);
  const onwards: ButtonSpec[] = next
    ? [
        {
          label: t(isSingleRoom(next.maze) ? 'room.next' : 'play.prompt.next'),
          icon: ArrowRight,
          onPress: () => navigate(addressOf(next), { replace: true }),
        },
      ]
    : [];
  if (!entry || entry.set === 'imported' || !isSetFinished(entry.set)) return onwards;
  const { set } = entry;
  const ending = { label: t('play.prompt.ending'), icon: Trophy, onPress: () => openEnding(set) };
  return isFirstWin || !next ? [ending, ...onwards] : onwards;
}
