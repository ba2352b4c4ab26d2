import { ARROW_KEY } from '../../art/arrows';
import type { Painter } from '../../art/brush';
import { FLOOR_MARKS, objectPainter, type Look } from '../../art/maze-art';
import { picture } from '../../art/picture';
import type { Maze, Rules } from '../../maze/maze';
import { isAllowed, isLetter, OBJECTS, type ObjectKind } from '../../maze/objects';
import { RULE_SETS } from '../../maze/rule-sets';
import { behaviourOf, capitalNameOf } from '../../messages/describe';
import { t } from '../../messages/translate';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { keyLabel, padLabel, usableKeys } from '../../platform/input/key-names';
import { BEHAVIOURS, behavioursOf, type Behaviour } from '../../rooms/behaviours';
import { el, type Child } from '../../ui/dom';
import { Loop, loopMiniature } from '../loops/loop';
import { LOOPS } from '../loops/scripts';
import { actionName, mazeKeys } from '../maze/keys';

const heading = (text: string): HTMLElement => el('h3', {}, text);
const paragraph = (...parts: Child[]): HTMLElement => el('p', {}, ...parts);
const bullets = (...items: string[]): HTMLElement => el('ul', {}, ...items.map((item) => el('li', {}, item)));

function exhibit(painter: Painter, name: string, text: string): HTMLElement {
  return el('div', { class: 'exhibit' }, picture(painter, 56), paragraph(el('strong', {}, name), ` ${text}`));
}

const gallery = (...exhibits: Child[]): HTMLElement => el('div', { class: 'gallery' }, ...exhibits);

export function basicsPage(rules: Rules, look: Look): Child[] {
  const spells = RULE_SETS[rules].hasWords;
  return [
    paragraph(spells ? t('help.goal.words') : t('help.goal.masks'), ' ', t('help.moves')),
    spells &&
      gallery(
        exhibit(FLOOR_MARKS.blank, t('help.blanks'), t('help.blanks.text')),
        exhibit(objectPainter('|', look, true), t('help.gates'), t('help.gates.text')),
      ),
    spells && paragraph(t('help.noWord')),
    heading(t('help.arrows')),
    gallery(
      exhibit(ARROW_KEY.push, t('help.push'), t('help.push.text')),
      exhibit(ARROW_KEY.hardPush, t('help.hardPush'), t('help.hardPush.text')),
      exhibit(ARROW_KEY.gravity, t('help.gravity'), t('help.gravity.text')),
      exhibit(ARROW_KEY.blast, t('help.blast'), t('help.blast.text')),
    ),
    heading(t('help.precedence')),
    paragraph(t('help.precedence.intro')),
    bullets(
      t('help.precedence.sideways'),
      t('help.precedence.upright'),
      t('help.precedence.line'),
      t('help.precedence.resting'),
      t('help.precedence.hits'),
    ),
    paragraph(t('help.precedence.explain')),
  ];
}

function loops(behaviours: readonly Behaviour[], look: Look, closed: AbortSignal): HTMLElement {
  const miniature = loopMiniature(look);
  return gallery(...behaviours.map((behaviour) => new Loop([behaviour], miniature, closed).element));
}

function objects(kinds: readonly ObjectKind[], rules: Rules, look: Look): HTMLElement {
  return gallery(
    ...kinds.map(({ glyph }) =>
      exhibit(
        objectPainter(glyph, { ...look, arrows: true }),
        `${capitalNameOf(glyph, rules)}.`,
        behaviourOf(glyph, rules),
      ),
    ),
  );
}

const kindsIn = ({ grid }: Maze): ObjectKind[] =>
  OBJECTS.filter(({ glyph }) => grid.join('').includes(glyph));

/** What one room holds, and nothing else. */
export function roomPage(maze: Maze, look: Look, closed: AbortSignal): Child[] {
  return [
    paragraph(t('room.help.goal')),
    loops(behavioursOf(maze), look, closed),
    objects(
      kindsIn(maze)
        .filter(({ wall }) => !wall)
        .reverse(),
      maze.rules,
      look,
    ),
  ];
}

export function objectsPage(rules: Rules, look: Look, closed: AbortSignal): Child[] {
  // Captions name letters, so a game of creatures has only the loops that need none.
  const shown = BEHAVIOURS.filter(
    (behaviour) => RULE_SETS[rules].hasWords || !kindsIn(LOOPS[behaviour]).some(isLetter),
  );
  return [
    heading(t('loop.heading')),
    loops(shown, look, closed),
    heading(t('loop.objects')),
    objects(
      OBJECTS.filter((kind) => isAllowed(kind, rules)),
      rules,
      look,
    ),
  ];
}

/** A long shortcut must not widen the table beyond a phone's screen. */
function breakableAtPlus(label: string): Child[] {
  return label.split(/(?<=\+)/).flatMap((part) => [part, el('wbr')]);
}

export function controlsPage(): Child[] {
  const rows = Object.entries(mazeKeys()).map(([action, { keys, pad }]) =>
    el(
      'tr',
      {},
      el('th', { scope: 'row' }, actionName(action as MazeAction)),
      el('td', {}, ...usableKeys(keys).map((key) => el('kbd', {}, ...breakableAtPlus(keyLabel(key))))),
      el('td', {}, pad && el('kbd', { class: 'pad' }, padLabel(pad))),
    ),
  );
  return [
    heading(t('help.touch')),
    bullets(t('help.touch.swipe'), t('help.touch.walk'), t('help.touch.switch'), t('help.touch.map')),
    heading(t('help.keys')),
    el(
      'table',
      {},
      el(
        'tr',
        {},
        ...[t('help.keys.action'), t('help.keys.keyboard'), t('help.keys.gamepad')].map((text) =>
          el('th', { scope: 'col' }, text),
        ),
      ),
      ...rows,
    ),
    paragraph(t('help.keys.note')),
  ];
}

export function creditsPage(): Child[] {
  const link = (href: string, text: string): HTMLElement => el('a', { href, target: '_blank' }, text);
  return [
    heading(t('help.credits.games')),
    bullets(t('help.credits.xorgramana'), t('help.credits.xor'), t('help.credits.motus')),
    heading(t('help.credits.libraries')),
    paragraph(t('help.credits.libraries.text'), ' ', link('licences.txt', t('help.credits.licences')), '.'),
    heading(t('help.credits.lists')),
    ...(['en', 'fr', 'it'] as const).map((code) =>
      paragraph(
        t(`help.credits.lists.${code}`),
        ' ',
        link(`words/${code}.notice.txt`, t(`help.credits.notices.${code}`)),
        '.',
      ),
    ),
  ];
}
