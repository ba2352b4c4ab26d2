import { Scaling, Trash2 } from 'lucide';
import type { Area } from '../../../editor/area';
import {
  addRegion,
  areaOfRegion,
  changeRegion,
  cornersOf,
  removeRegion,
  type RegionKind,
} from '../../../editor/regions';
import { pointText } from '../../../maze/check';
import type { Maze } from '../../../maze/maze';
import { t } from '../../../messages/translate';
import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import { field, group, note, rebuilt, type Part } from './controls';

/** The tips or the rooms of a maze: the text of each, and buttons to add, move and remove one. */
export function regionsPanel(desk: Desk, kind: RegionKind): Part {
  const maze = (): Maze => desk.editor.maze;
  const fieldName = (index: number): string => `${kind}-${index}`;

  /** With nothing selected, it takes up the Select tool and says what to do. */
  function withSelection(act: (area: Area) => void): void {
    const { area } = desk.editor.selection;
    if (area) return act(area);
    desk.chooseTool('select');
    toast(t(`editor.${kind}.selectFirst`));
  }

  /** Once it is a region's, the selection is let go, since a drag from inside it would move the cells. */
  function editForSelection(edited: Maze): void {
    desk.editor.selection.drop();
    desk.edit(edited);
  }

  function add(area: Area): void {
    editForSelection(addRegion(maze(), kind, area));
    desk.fieldWanted.emit(fieldName(maze()[kind].length - 1));
  }

  const rows = (): Part[] =>
    maze()[kind].map(({ from, to }, index) =>
      group(
        'region-row',
        field(t(`editor.${kind}.field`, { from: pointText(from), to: pointText(to) }), {
          read: () => maze()[kind][index]?.text ?? '',
          write: (text) => desk.edit(changeRegion(maze(), kind, index, { text }), fieldName(index)),
          attributes: { name: fieldName(index) },
        }),
        button({
          label: t(`editor.${kind}.fit`, { number: index + 1 }),
          icon: Scaling,
          look: 'icon',
          onPress: () =>
            withSelection((area) => editForSelection(changeRegion(maze(), kind, index, cornersOf(area)))),
        }),
        button({
          label: t(`editor.${kind}.remove`, { number: index + 1 }),
          icon: Trash2,
          look: 'icon',
          onPress: () => desk.edit(removeRegion(maze(), kind, index)),
        }),
      ),
    );

  const list = rebuilt('stack', () => JSON.stringify(maze()[kind].map(({ from, to }) => [from, to])), rows);
  const highlight = (control: EventTarget | null): void => {
    const index = [...list.element.querySelectorAll('.region-row')].findIndex((row) =>
      row.contains(control as Node | null),
    );
    const region = maze()[kind][index];
    desk.highlight = region ? areaOfRegion(region) : null;
    stage.requestFrame();
  };
  list.element.addEventListener('focusin', ({ target }) => highlight(target));
  list.element.addEventListener('focusout', () => highlight(null));

  return group(
    `stack regions ${kind}`,
    el('h2', {}, t(`editor.${kind}.heading`)),
    note(t(`editor.${kind}.about`)),
    list,
    button({ label: t(`editor.${kind}.add`), onPress: () => withSelection(add) }),
  );
}
