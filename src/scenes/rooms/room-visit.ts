import { ArrowRight, LayoutGrid, SkipForward, Trophy } from 'lucide';
import { materialNamed } from '../../art/materials';
import { t, type MessageId } from '../../messages/translate';
import { leaveTo, navigate } from '../../platform/address';
import {
  isWon,
  nextUnsolvedRoom,
  ROOM_MAP,
  roomChapters,
  roomsAfter,
  type RoomChapter,
} from '../../saves/campaign';
import { addressOf, packText, ROOMS, type Listing } from '../../saves/shelves';
import type { ButtonSpec } from '../../ui/button';
import { openEnding } from '../ending/open-ending';
import type { Visit } from '../maze/visit';
import { bigMazes } from './big-mazes';

function goTo(room: Listing, label: MessageId, icon: ButtonSpec['icon']): ButtonSpec {
  return { label: t(label), icon, onPress: () => navigate(addressOf(room), { replace: true }) };
}

function roomMapOffer(): ButtonSpec {
  return { label: t('room.map'), icon: LayoutGrid, onPress: () => leaveTo(ROOM_MAP) };
}

/** A first win leads to what is still unsolved. Someone who is playing again for medals goes on in order. */
function onwards(id: string, chapter: RoomChapter, isFirstWin: boolean): ButtonSpec {
  const [following] = roomsAfter(id);
  const isLast = following.number === 1;
  const next = isFirstWin || isLast ? nextUnsolvedRoom(id) : following;
  if (!next) return { label: t('play.prompt.ending'), icon: Trophy, onPress: () => openEnding(ROOMS) };
  // No room comes next after the last, so the player chooses among those that they skipped.
  if (isLast) return roomMapOffer();
  const opensChapter = next.number === chapter.rooms.at(-1)!.number! + 1;
  return goTo(next, opensChapter ? 'chapter.next' : 'room.next', ArrowRight);
}

/** What surrounds a room of the campaign. */
export function roomVisit(id: string): Partial<Visit> {
  const chapter = roomChapters().find(({ rooms }) => rooms.some((room) => room.id === id))!;
  const name = packText(chapter.name);
  return {
    subtitle: name,
    teachesNothing: chapter.teaches?.length === 0,
    material: materialNamed(chapter.material),
    win(isFirstWin) {
      const isComplete = chapter.rooms.every(isWon);
      const endsChapter = id === chapter.rooms.at(-1)!.id || (isFirstWin && isComplete);
      return {
        main: onwards(id, chapter, isFirstWin),
        line: endsChapter && bigMazes(chapter, t('chapter.ended', { name, isComplete })),
      };
    },
    detours(hasWon) {
      if (!hasWon)
        return [goTo(nextUnsolvedRoom(id) ?? roomsAfter(id)[0], 'room.skip', SkipForward), roomMapOffer()];
      const isOfferedAlready = roomsAfter(id)[0].number === 1 && nextUnsolvedRoom(id);
      return isOfferedAlready ? [] : [roomMapOffer()];
    },
  };
}
