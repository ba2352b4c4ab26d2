import './link.css';
import { Download, Link, Share2 } from 'lucide';
import { FileError } from '../../formats/errors';
import { writeLink } from '../../formats/link';
import { writeMaze, writeReplay } from '../../formats/maze-writer';
import type { Maze } from '../../maze/maze';
import { isOneRoom } from '../../maze/rooms';
import { reasonText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { isUntitled, shownTitle } from '../../messages/untitled';
import { linkTo } from '../../platform/address';
import { reachOf } from '../../platform/link-reach';
import { copyText, fileNameFor } from '../../platform/share';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { markForeign } from '../../ui/mixed-text';
import { Dialog } from '../dialogs/dialog';
import { hasShareSheet, passOn } from '../pass-on';
import { exportFile } from './export-file';

/** Some chat programs refuse a longer message. */
const COMFORTABLE_LENGTH = 2000;

/** With `replay`, the file is a replay of those moves. */
export function exportMaze(maze: Maze, replay = ''): void {
  const name = fileNameFor(shownTitle(maze.title));
  if (replay) exportFile(`${name}.replay`, () => writeReplay(maze, replay, ''));
  else exportFile(`${name}.maze`, () => writeMaze(maze));
}

/** Moves that may go along with a maze. A solution sets the par, and a player's replay is only to be watched. */
export interface Enclosure {
  moves: string;
  kind: 'solution' | 'replay';
}

/** Gives a maze away, as a link or as a file, which hold the same. */
export class ShareDialog extends Dialog {
  private readonly reach = reachOf(location.hostname);
  private readonly link = el('input', { readonly: true, 'aria-label': t('share.link'), translate: 'no' });
  private readonly withMoves = el('input', { type: 'checkbox', onchange: () => this.showLink() });
  private readonly status = el('p', { class: 'muted', role: 'status' });

  constructor(
    private readonly maze: Maze,
    private readonly enclosure: Enclosure,
    private readonly caution = '',
    protected override readonly foreign?: string,
  ) {
    super('share');
  }

  create(): void {
    const { link, reach } = this;
    const { moves, kind } = this.enclosure;
    const { title } = this.maze;
    link.onfocus = () => link.select();
    const copy = { label: t('share.copy'), icon: Link, onPress: () => void this.copyLink() };
    const file = { label: t('share.export'), icon: Download, onPress: () => exportMaze(...this.parcel) };
    const [first, second] = reach === 'computer' ? [file, copy] : [copy, file];
    const primary = button({ ...first, look: 'primary' });
    primary.toggleAttribute('data-autofocus');
    this.showLink();
    this.showPanel(
      t('share.heading', { title: isUntitled(title) ? shownTitle(title) : markForeign(title) }),
      el(
        'div',
        { class: 'share-body scrolls' },
        this.caution && el('p', {}, this.caution),
        reach !== 'anywhere' && el('p', {}, t(`share.reach.${reach}`)),
        link,
        moves && el('label', {}, this.withMoves, t(`share.include.${kind}`, { count: moves.length })),
        this.status,
      ),
      el(
        'div',
        { class: 'button-row' },
        primary,
        reach !== 'computer' &&
          hasShareSheet() &&
          button({ label: t('make.sheet'), icon: Share2, onPress: () => this.send() }),
        button(second),
        button({ label: t('editor.close'), onPress: () => this.goBack() }),
      ),
    );
  }

  private get parcel(): [maze: Maze, replay: string] {
    const moves = this.withMoves.checked ? this.enclosure.moves : '';
    const isSolution = this.enclosure.kind === 'solution';
    if (isSolution) return [{ ...this.maze, solution: moves }, ''];
    // A single room goes with its par, and with the way from which its hints are drawn.
    return [{ ...this.maze, solution: isOneRoom(this.maze) && !moves ? this.maze.solution : '' }, moves];
  }

  private showLink(): void {
    try {
      this.link.value = linkTo(`#/link/${writeLink(...this.parcel)}`);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.link.value = '';
      return setText(this.status, t('share.noLink', { reason: reasonText(error) }));
    }
    const count = this.link.value.length;
    setText(this.status, t(count > COMFORTABLE_LENGTH ? 'share.tooLong' : 'share.length', { count }));
  }

  private send(): void {
    if (this.link.value) void passOn(this.link.value, t(`share.copied.${this.reach}`));
  }

  private async copyLink(): Promise<void> {
    if (!this.link.value) return;
    if (await copyText(this.link.value)) return setText(this.status, t(`share.copied.${this.reach}`));
    this.link.focus();
    setText(this.status, t('share.notCopied'));
  }
}
