import { Minus, Plus, Trash2 } from 'lucide';
import { hueOf } from '../../../art/palette';
import { lastCellOf } from '../../../editor/area';
import { sizeOf } from '../../../editor/grid';
import { EDGES, moveEdge, type Edge } from '../../../editor/resize';
import { pointText } from '../../../maze/check';
import { capitalised } from '../../../maze/describe';
import { MAX_MOVES, MAX_SIDE, MIN_SIDE, type Maze, type Rules, type ShieldNumber } from '../../../maze/maze';
import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import type { Desk } from '../desk';
import { choice, field, group, rebuilt, type Part } from './controls';

function change(desk: Desk, fields: Partial<Maze>, run?: string): void {
  desk.edit({ ...desk.editor.maze, ...fields }, run);
}

function numberField(
  label: string,
  min: number,
  max: number,
  read: () => number,
  write: (value: number) => void,
): Part {
  const commit = (text: string): void => {
    const wanted = text === '' ? NaN : Number(text);
    const value = Number.isNaN(wanted) ? read() : Math.max(min, Math.min(max, Math.round(wanted)));
    if (value !== wanted)
      toast(`The ${label.toLowerCase()} is a whole number from ${min} to ${max.toLocaleString('en-GB')}.`);
    if (value !== read()) write(value);
  };
  return field(label, { read, commit, attributes: { type: 'number', inputmode: 'numeric', min, max } });
}

function sizeControls(desk: Desk): Part[] {
  const move = (edge: Edge, count: number): void => desk.edit(moveEdge(desk.editor.maze, edge, count));
  const side = (name: 'width' | 'height', edge: Edge): Part => {
    const read = (): number => sizeOf(desk.editor.maze)[name];
    return numberField(capitalised(name), MIN_SIDE, MAX_SIDE, read, (value) => move(edge, value - read()));
  };
  const stepper = (edge: Edge): Part =>
    group(
      'stepper',
      button({ label: `Move the ${edge} edge in`, icon: Minus, look: 'icon', onPress: () => move(edge, -1) }),
      el('span', {}, capitalised(edge)),
      button({ label: `Move the ${edge} edge out`, icon: Plus, look: 'icon', onPress: () => move(edge, 1) }),
    );
  return [
    group('pair', side('width', 'right'), side('height', 'bottom')),
    group('steppers', ...EDGES.map(stepper)),
  ];
}

function tipRows(desk: Desk): Part[] {
  const tips = (): Maze['tips'] => desk.editor.maze.tips;
  return tips().map(({ from, to }, index) =>
    group(
      'tip-row',
      field(`Tip for ${pointText(from)} to ${pointText(to)}`, {
        read: () => tips()[index]?.text ?? '',
        write: (text) => change(desk, { tips: tips().with(index, { from, to, text }) }, `tip ${index}`),
      }),
      button({
        label: `Remove tip ${index + 1}`,
        icon: Trash2,
        look: 'icon',
        onPress: () => change(desk, { tips: tips().toSpliced(index, 1) }),
      }),
    ),
  );
}

function addTip(desk: Desk): void {
  const { maze, selection } = desk.editor;
  const { area } = selection;
  if (area)
    return change(desk, {
      tips: [...maze.tips, { from: { x: area.x, y: area.y }, to: lastCellOf(area), text: '' }],
    });
  desk.chooseTool('select');
  toast('Select the cells in which the tip should show, then press this again.');
}

/** Everything about a maze that is not on its board. */
export function mazePanel(desk: Desk): Part {
  const maze = (): Maze => desk.editor.maze;
  const text = (key: 'author' | 'hint'): Part =>
    field(capitalised(key), {
      read: () => maze()[key],
      write: (value) => change(desk, { [key]: value }, key),
    });
  return group(
    'stack scrolls',
    field('Title', {
      read: () => maze().title,
      // A maze with no hue takes one from its title, and would flash through the rainbow as that is typed.
      write: (title) => change(desk, { title, hue: hueOf(maze()) }, 'title'),
      attributes: { placeholder: 'Untitled' },
    }),
    ...sizeControls(desk),
    text('author'),
    text('hint'),
    choice<Rules>(
      'Rules',
      [
        ['xorgramana', 'XorGramana'],
        ['xor', 'Xor'],
      ],
      () => maze().rules,
      (rules) => change(desk, { rules }),
    ),
    numberField(
      'Move limit',
      1,
      MAX_MOVES,
      () => maze().moves,
      (moves) => change(desk, { moves }),
    ),
    choice<ShieldNumber>(
      'First shield',
      [
        [1, 'Blue'],
        [2, 'Red'],
      ],
      () => maze().start,
      (start) => change(desk, { start }),
    ),
    field('Colour of the stone', {
      read: () => hueOf(maze()),
      write: (hue) => change(desk, { hue: Number(hue) }, 'hue'),
      attributes: { type: 'range', min: 0, max: 355, step: 5 },
    }),
    rebuilt(
      'stack',
      () => JSON.stringify(maze().tips.map(({ from, to }) => [from, to])),
      () => tipRows(desk),
    ),
    button({ label: 'Add a tip for the selection', onPress: () => addTip(desk) }),
  );
}
