import { Minus, Plus } from 'lucide';
import { hueOf } from '../../../maze/hue';
import { sizeOf } from '../../../editor/grid';
import { REGION_KINDS } from '../../../editor/regions';
import { EDGES, moveEdge, type Edge } from '../../../editor/resize';
import { MAX_MOVES, MAX_SIDE, MIN_SIDE, type Maze, type Rules, type ShieldNumber } from '../../../maze/maze';
import { RULES } from '../../../maze/rule-sets';
import { t } from '../../../messages/translate';
import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import type { Desk } from '../desk';
import { reportLosses } from '../losses';
import { choice, field, group, type Part } from './controls';
import { regionsPanel } from './regions-panel';

function change(desk: Desk, fields: Partial<Maze>, run?: string): void {
  desk.edit({ ...desk.editor.maze, ...fields }, run);
}

function numberField(
  name: 'width' | 'height' | 'moves',
  min: number,
  max: number,
  read: () => number,
  write: (value: number) => void,
): Part {
  const commit = (text: string): void => {
    const wanted = text === '' ? NaN : Number(text);
    const value = Number.isNaN(wanted) ? read() : Math.max(min, Math.min(max, Math.round(wanted)));
    if (value !== wanted) toast(t('editor.maze.range', { field: name, min, max }));
    if (value !== read()) write(value);
  };
  return field(t(`editor.maze.${name}`), {
    read,
    commit,
    attributes: { type: 'number', inputmode: 'numeric', min, max },
  });
}

function sizeControls(desk: Desk): Part[] {
  const move = (edge: Edge, count: number): void => {
    const before = desk.editor.maze;
    desk.edit(moveEdge(before, edge, count));
    reportLosses(before, desk.editor.maze);
  };
  const side = (name: 'width' | 'height', edge: Edge): Part => {
    const read = (): number => sizeOf(desk.editor.maze)[name];
    return numberField(name, MIN_SIDE, MAX_SIDE, read, (value) => move(edge, value - read()));
  };
  const stepper = (edge: Edge): Part =>
    group(
      'stepper',
      button({
        label: t('editor.maze.edgeIn', { edge }),
        icon: Minus,
        look: 'icon',
        onPress: () => move(edge, -1),
      }),
      el('span', {}, t('editor.maze.edge', { edge })),
      button({
        label: t('editor.maze.edgeOut', { edge }),
        icon: Plus,
        look: 'icon',
        onPress: () => move(edge, 1),
      }),
    );
  return [
    group('pair', side('width', 'right'), side('height', 'bottom')),
    group('steppers', ...EDGES.map(stepper)),
  ];
}

/** Everything about a maze that is not on its board. */
export function mazePanel(desk: Desk): Part {
  const maze = (): Maze => desk.editor.maze;
  const text = (key: 'author' | 'hint'): Part =>
    field(t(`editor.maze.${key}`), {
      read: () => maze()[key],
      write: (value) => change(desk, { [key]: value }, key),
    });
  return group(
    'stack scrolls',
    field(t('editor.maze.title'), {
      read: () => maze().title,
      // A maze with no hue takes one from its title, and would flash through the rainbow as that is typed.
      write: (title) => change(desk, { title, hue: hueOf(maze()) }, 'title'),
      attributes: { placeholder: t('menu.untitled') },
    }),
    ...sizeControls(desk),
    text('author'),
    text('hint'),
    choice<Rules>(
      t('editor.maze.rules'),
      RULES.map((rules) => [rules, t(`editor.maze.rules.${rules}`)]),
      () => maze().rules,
      (rules) => change(desk, { rules }),
    ),
    numberField(
      'moves',
      1,
      MAX_MOVES,
      () => maze().moves,
      (moves) => change(desk, { moves }),
    ),
    choice<ShieldNumber>(
      t('editor.maze.start'),
      [
        [1, t('editor.maze.blue')],
        [2, t('editor.maze.red')],
      ],
      () => maze().start,
      (start) => change(desk, { start }),
    ),
    field(t('editor.maze.hue'), {
      read: () => hueOf(maze()),
      write: (hue) => change(desk, { hue: Number(hue) }, 'hue'),
      attributes: { type: 'range', min: 0, max: 355, step: 5 },
    }),
    ...REGION_KINDS.map((kind) => regionsPanel(desk, kind)),
  );
}
