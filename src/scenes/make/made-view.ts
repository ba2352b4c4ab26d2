import { ChevronLeft, ChevronRight, PencilRuler, Play, RefreshCw, Send, Trash2 } from 'lucide';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { forgetMade, type Made } from '../../saves/made';
import { button, type ButtonSpec } from '../../ui/button';
import { el, type Child } from '../../ui/dom';
import { ask } from '../dialogs/dialog';
import { editOffer } from '../link/offers';
import { ShareDialog } from '../link/share-dialog';
import { stage } from '../stage';

export const MAKE = '#/make';

export function sendOffer({ maze }: Made, label: string): ButtonSpec {
  return {
    label,
    icon: Send,
    onPress: () => stage.push(new ShareDialog(maze, { moves: '', kind: 'replay' })),
  };
}

export function factsOf({ maze, order }: Made): string {
  const level = t('make.level', { difficulty: order.difficulty });
  return t('make.facts', { title: maze.title, level, par: String(maze.solution.length) });
}

interface MadeHost {
  another(): void;
  /** Shows the room with this key, or else the latest. `focus` is the `data-name` of a button. */
  show(key: string | undefined, focus: string): void;
}

function named(name: string, spec: ButtonSpec, isDisabled = false): HTMLElement {
  const element = button(spec);
  element.dataset.name = name;
  element.disabled = isDisabled;
  return element;
}

/** What can be done with one of the `rooms` that have been made. */
export function madeView(made: Made, rooms: readonly Made[], host: MadeHost): Child[] {
  const { maze, flaw, key } = made;
  const place = rooms.indexOf(made);
  const turner = (way: 'earlier' | 'later', icon: ButtonSpec['icon'], other?: Made): HTMLElement =>
    named(
      way,
      { label: t(`make.${way}`), icon, look: 'icon', onPress: () => host.show(other?.key, way) },
      !other,
    );
  const forget = (): void => {
    forgetMade(key);
    host.show(rooms[place - 1]?.key, 'play');
  };
  const askToForget = (): void =>
    ask({
      heading: t('make.delete.heading', { title: maze.title }),
      body: [t('make.delete.body')],
      answers: [
        { label: t('make.delete.keep') },
        { label: t('make.delete.confirm'), look: 'danger', onPress: forget },
      ],
    });
  return [
    el('h2', {}, factsOf(made)),
    el(
      'p',
      { class: 'muted' },
      flaw ? t(`make.flaw.${flaw}`) : t('make.told', { text: maze.words[0].clue || maze.hint }),
    ),
    el(
      'div',
      { class: 'made-actions' },
      named('play', {
        label: t('make.play'),
        icon: Play,
        look: 'primary',
        onPress: () => navigate(`${MAKE}/${key}`),
      }),
      button(sendOffer(made, t('make.send'))),
      button({ label: t('make.another'), icon: RefreshCw, onPress: () => host.another() }),
      button({ ...editOffer(maze), label: t('make.edit'), icon: PencilRuler }),
    ),
    el(
      'div',
      { class: 'made-turners muted' },
      turner('earlier', ChevronLeft, rooms[place - 1]),
      t('make.place', { place: place + 1, count: rooms.length }),
      turner('later', ChevronRight, rooms[place + 1]),
      button({ label: t('make.delete'), icon: Trash2, look: 'icon', onPress: askToForget }),
    ),
  ];
}
