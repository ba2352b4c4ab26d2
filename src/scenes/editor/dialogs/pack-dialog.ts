import { ArrowDown, ArrowUp, Download } from 'lucide';
import { finished, problemsOf } from '../../../editor/review';
import { writePack } from '../../../formats/maze-writer';
import type { Maze } from '../../../maze/maze';
import { t } from '../../../messages/translate';
import { shownPackName, shownTitle, UNNAMED_PACK } from '../../../messages/untitled';
import { fileNameFor } from '../../../platform/share';
import { listDrafts } from '../../../saves/drafts';
import { button } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import { Dialog } from '../../dialogs/dialog';
import { exportFile } from '../../link/export-file';
import { field } from '../panels/controls';

interface Row {
  maze: Maze;
  element: HTMLElement;
  tick: HTMLInputElement;
  place: HTMLElement;
  movers: HTMLElement[];
}

/** Exports chosen drafts as one file, with a name and an order. */
export class PackDialog extends Dialog {
  private readonly name = field(t('editor.pack.name'), {
    read: () => this.packName,
    write: (name) => (this.packName = name),
    attributes: { placeholder: t('menu.unnamedPack') },
  });
  private readonly withSolutions = el('input', { type: 'checkbox', checked: true });
  private readonly status = el('p', { class: 'muted note', role: 'status' });
  private readonly list = el('div');
  /** In the order of play, which starts with the oldest. */
  private rows = listDrafts()
    .toReversed()
    .map(({ maze }) => this.rowFor(finished(maze)));
  private packName = '';

  constructor() {
    super('pack');
  }

  create(): void {
    this.list.replaceChildren(...this.rows.map(({ element }) => element));
    this.showPanel(
      t('editor.pack.heading'),
      el(
        'div',
        { class: 'stack scrolls' },
        this.name.element,
        this.status,
        this.list,
        el('label', { class: 'tick' }, this.withSolutions, t('editor.pack.solutions')),
      ),
      el(
        'div',
        { class: 'button-row' },
        button({
          label: t('editor.pack.export'),
          icon: Download,
          look: 'primary',
          onPress: () => this.export(),
        }),
        button({ label: t('editor.close'), onPress: () => this.goBack() }),
      ),
    );
    this.showOrder();
  }

  private get chosen(): Row[] {
    return this.rows.filter(({ tick }) => tick.checked);
  }

  private rowFor(maze: Maze): Row {
    const { solution } = maze;
    const title = shownTitle(maze.title);
    const isReady = problemsOf(maze).length === 0;
    const state = !isReady ? 'notReady' : solution ? 'par' : 'unwon';
    const tick = el('input', { type: 'checkbox', disabled: !isReady, onchange: () => this.showOrder() });
    const place = el('strong');
    const movers = [
      button({
        label: t('editor.pack.earlier', { title }),
        icon: ArrowUp,
        look: 'icon',
        onPress: () => this.move(row, -1),
      }),
      button({
        label: t('editor.pack.later', { title }),
        icon: ArrowDown,
        look: 'icon',
        onPress: () => this.move(row, 1),
      }),
    ];
    const text = el(
      'span',
      {},
      el('span', {}, place, title),
      el('span', { class: 'muted note' }, t(`editor.pack.${state}`, { par: solution.length })),
    );
    const element = el('div', { class: 'pack-row' }, el('label', { class: 'tick' }, tick, text), ...movers);
    const row: Row = { maze, element, tick, place, movers };
    return row;
  }

  /** Changes places with the chosen row before or after. */
  private move(row: Row, by: number): void {
    const { chosen, rows } = this;
    const other = chosen[chosen.indexOf(row) + by];
    if (!other) return;
    this.rows = rows.with(rows.indexOf(row), other).with(rows.indexOf(other), row);
    const focused = document.activeElement as HTMLElement;
    this.list.replaceChildren(...this.rows.map(({ element }) => element));
    focused.focus();
    this.showOrder();
  }

  private showOrder(): void {
    const { chosen } = this;
    for (const row of this.rows) {
      const index = chosen.indexOf(row);
      setText(row.place, index < 0 ? '' : `${index + 1}. `);
      row.movers.forEach((mover) => (mover.hidden = index < 0));
      row.movers[0].ariaDisabled = String(index === 0);
      row.movers[1].ariaDisabled = String(index === chosen.length - 1);
    }
    setText(this.status, t('editor.pack.chosen', { count: chosen.length }));
  }

  private export(): void {
    if (this.chosen.length === 0) return toast(t('editor.pack.chosen', { count: 0 }));
    const name = this.packName || UNNAMED_PACK;
    const mazes = this.chosen.map(({ maze }) =>
      this.withSolutions.checked ? maze : { ...maze, solution: '' },
    );
    exportFile(`${fileNameFor(shownPackName(name))}.maze`, () => writePack(name, mazes));
  }
}
