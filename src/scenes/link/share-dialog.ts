import './link.css';
import { Download, Link } from 'lucide';
import { writeLink } from '../../formats/link';
import { writeMaze } from '../../formats/maze-writer';
import { counted } from '../../maze/describe';
import type { Maze } from '../../maze/maze';
import { linkTo } from '../../platform/address';
import { copyText, downloadText, fileNameFor } from '../../platform/share';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { Dialog } from '../dialogs/dialog';

/** Some chat programs refuse a longer message. */
const COMFORTABLE_LENGTH = 2000;

export function exportMaze(maze: Maze): void {
  downloadText(`${fileNameFor(maze.title)}.maze`, writeMaze(maze));
}

/** Gives a maze away, as a link or as a file. */
export class ShareDialog extends Dialog {
  /** `replay` may go along in the link, if it has moves. `name` is what to call them. */
  constructor(
    private readonly maze: Maze,
    private readonly replay: { moves: string; name: string },
    private readonly caution = '',
  ) {
    super('share');
  }

  create(): void {
    const { maze, replay } = this;
    const link = el('input', { readonly: true, 'aria-label': 'Link', onfocus: () => link.select() });
    const withReplay = el('input', { type: 'checkbox', onchange: () => showLink() });
    const status = el('p', { class: 'muted', role: 'status' });
    const showLink = (): void => {
      link.value = linkTo(
        `#/link/${writeLink({ ...maze, solution: '' }, withReplay.checked ? replay.moves : '')}`,
      );
      const advice =
        link.value.length > COMFORTABLE_LENGTH
          ? ' Some chats cut a link that long, and a file is safer.'
          : '';
      setText(status, `The whole maze is in these ${counted(link.value.length, 'character')}.${advice}`);
    };
    const copyLink = async (): Promise<void> => {
      if (await copyText(link.value)) return setText(status, 'The link is copied. Paste it to a friend.');
      link.focus();
      setText(status, 'This browser did not allow copying. The link is selected: copy it from there.');
    };
    const copy = button({
      label: 'Copy the link',
      icon: Link,
      look: 'primary',
      onPress: () => void copyLink(),
    });
    copy.toggleAttribute('data-autofocus');
    showLink();
    this.showPanel(
      `Share “${maze.title}”`,
      el(
        'div',
        { class: 'share-body scrolls' },
        this.caution && el('p', {}, this.caution),
        link,
        replay.moves &&
          el('label', {}, withReplay, `Include ${replay.name} (${counted(replay.moves.length, 'move')})`),
        status,
      ),
      el(
        'div',
        { class: 'button-row' },
        copy,
        button({ label: 'Export a file', icon: Download, onPress: () => exportMaze(maze) }),
        button({ label: 'Close', onPress: () => this.goBack() }),
      ),
    );
  }
}
