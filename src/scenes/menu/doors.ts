import { Check, Medal, Play } from 'lucide';
import type { Painter } from '../../art/brush';
import { picture } from '../../art/picture';
import { paintThumbnail } from '../../art/thumbnail';
import { IVORY, paintCharacter, paintTile, type TileColour } from '../../art/tile';
import { mazeWith } from '../../maze/maze';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { MENU } from '../../platform/input/contexts/menu';
import { isWon, latestGames, ROOM_MAP, roomChapters, type Resumption } from '../../saves/campaign';
import { dailyRoomStanding } from '../../saves/daily';
import { dailyStanding } from '../../saves/motus-today';
import { addressOf, listingsOf, ROOMS, setName } from '../../saves/shelves';
import { icon, keyPrompt } from '../../ui/button';
import { el, type Child } from '../../ui/dom';

// The front page's ways into the game.

const MOTUS_RED: TileColour = { hue: 356, saturation: 62, lightness: 47 };
const TILE_CSS_PIXELS = 46;

function tile(text: string, colour: TileColour): HTMLElement {
  const painter: Painter = (brush) => {
    paintTile(brush, colour);
    paintCharacter(brush, text, colour, 54, 65);
  };
  return picture(painter, TILE_CSS_PIXELS);
}

function door(name: string, address: string, ...content: Child[]): HTMLElement {
  const attributes = { type: 'button', class: `button door door-${name}`, 'data-door': name };
  return el('button', { ...attributes, onclick: () => navigate(address) }, ...content);
}

function names(title: string, detail: string | false, ...more: Child[]): HTMLElement {
  return el(
    'span',
    { class: 'door-names' },
    el('strong', {}, title),
    ' ',
    detail && el('small', {}, detail),
    ...more,
  );
}

function doneBadge(hasMedal = false): HTMLElement {
  return el('span', { class: `badge ${hasMedal ? 'medal' : 'solved'}` }, icon(hasMedal ? Medal : Check));
}

export function playDoor(resumed: Resumption | null): HTMLElement {
  const play = (address: string, ...content: Child[]): HTMLElement => {
    const element = door('play', address, el('span', { class: 'play-mark' }, icon(Play)), ...content);
    element.classList.add('primary');
    return element;
  };
  if (!resumed) return play(ROOM_MAP, names(t('front.play'), t('front.allSolved')));
  const { listing, moves } = resumed;
  const { set, key, title, hue, start, preview } = listing;
  const kind = set === ROOMS || set === 'imported' ? set : 'maze';
  const isNew = latestGames().length === 0 && !listingsOf(ROOMS).some(isWon);
  const detail = t('front.resume', { kind, set: setName(set), number: key, title, moves });
  return play(
    addressOf(listing),
    names(t(isNew ? 'front.play' : 'front.continue'), isNew ? t('front.pitch') : detail),
    !isNew &&
      picture(
        (brush) =>
          paintThumbnail(
            brush,
            mazeWith({ title, hue: set === ROOMS ? IVORY.hue : hue, start, grid: preview }),
          ),
        72,
      ),
  );
}

export function todaysDoors(): HTMLElement[] {
  const { date, state, streak } = dailyRoomStanding();
  const word = dailyStanding();
  const isRoomDone = state === 'won' || state === 'medal';
  return [
    door(
      'daily',
      '#/daily',
      tile(String(Number(date.slice(-2))), IVORY),
      names(
        t('front.dailyRoom'),
        (state !== 'new' || streak > 0) && t('front.dailyRoom.state', { state, streak }),
      ),
      isRoomDone && doneBadge(state === 'medal'),
    ),
    door(
      'word',
      '#/motus/daily',
      tile('?', MOTUS_RED),
      names(t('front.dailyWord'), word !== 'new' && t('front.dailyWord.state', { state: word })),
      word !== 'new' && word !== 'playing' && doneBadge(),
    ),
  ];
}

export function roomsDoor(): HTMLElement {
  const rooms = listingsOf(ROOMS);
  const bars = roomChapters().map((chapter) =>
    el('i', { style: `--solved: ${(100 * chapter.rooms.filter(isWon).length) / chapter.rooms.length}%` }),
  );
  const solved = t('menu.solvedCount', { solved: rooms.filter(isWon).length, total: rooms.length });
  return door(
    'rooms',
    ROOM_MAP,
    names(setName(ROOMS), solved, el('span', { class: 'chapter-bars' }, ...bars)),
  );
}

export function motusDoor(): HTMLElement {
  return door('motus', '#/motus', names(t('menu.motus'), t('front.motus')), keyPrompt(MENU.motus));
}
