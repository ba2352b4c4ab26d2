import { History, Sparkles } from 'lucide';
import { fingerprint } from '../../maze/fingerprint';
import { t } from '../../messages/translate';
import { navigate, type Arrival } from '../../platform/address';
import { addressOf, type MazeEntry } from '../../saves/library';
import { ROOMS } from '../../saves/shelves';
import { earlierVersionOf, mazeOfVersion } from '../../saves/versions';
import { roomVisit } from '../rooms/room-visit';
import { MazeScreen } from './maze-screen';
import type { Visit } from './visit';

/** A game under way on a maze that has since been redrawn is finished on the version on which it began. */
async function visitToVersion(
  entry: MazeEntry,
  visit: Visit,
  earlier: { version: string; isLatest: boolean },
): Promise<Visit> {
  const maze = await mazeOfVersion(entry.id, earlier.version);
  if (!maze) return earlier.isLatest ? { notice: t('play.version.unknown'), ...visit } : visit;
  const open = (version: string) => (): void => navigate(addressOf(entry), { replace: true, version });
  const isWanted = visit.version ? visit.version === earlier.version : earlier.isLatest && !visit.watch;
  if (!isWanted) {
    const back = { label: t('play.version.back'), icon: History, onPress: open(earlier.version) };
    return { ...visit, offers: () => [back] };
  }
  const start = { label: t('play.version.start'), icon: Sparkles, onPress: open(fingerprint(entry.maze)) };
  return {
    ...visit,
    maze,
    card: { text: t('play.version.redrawn'), offers: [start] },
    offers: () => [start],
  };
}

/** The screen for a maze of the menu. */
export function openEntry(entry: MazeEntry, arrival: Arrival): MazeScreen | Promise<MazeScreen> {
  const visit = {
    maze: entry.maze,
    id: entry.id,
    entry,
    ...(entry.set === ROOMS && roomVisit(entry.id)),
    ...arrival,
  };
  const earlier = earlierVersionOf(entry.id, entry.maze);
  if (!earlier) return new MazeScreen(visit);
  return visitToVersion(entry, visit, earlier).then((chosen) => new MazeScreen(chosen));
}
