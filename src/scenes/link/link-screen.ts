import './link.css';
import { BookmarkPlus, Film, X } from 'lucide';
import type { Maze } from '../../maze/maze';
import { importedId, importedMaze, importKey, keepMaze } from '../../saves/imported';
import { SET_NAMES } from '../../saves/library';
import { button, type ButtonSpec } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { MazeScreen } from '../maze/maze-screen';
import { stage } from '../stage';
import { editOffer } from './offers';

/** A maze from a link. Its progress is filed where it would be if the maze were kept, and so carries over. */
export class LinkScreen extends MazeScreen {
  private readonly card = el('div', { class: 'card offer-card', role: 'group', 'aria-label': 'Shared maze' });

  /** `replay` holds the moves that came with the link, if any. */
  constructor(
    maze: Maze,
    private readonly replay: string,
  ) {
    super({ maze, id: importedId(importKey(maze)) });
    this.visit.offers = () => this.offers();
  }

  override create(): void {
    super.create();
    this.fillCard();
    this.hud.cards.append(this.card);
    // The card gives way to the game. The prompt goes on making the same offers.
    this.play.changed.listen(() => this.card.remove());
  }

  private fillCard(): void {
    const { maze } = this.visit;
    const close = (): void => {
      this.card.remove();
      this.onTop();
    };
    setChildren(
      this.card,
      el('p', {}, maze.author ? `A shared maze by ${maze.author}` : 'A shared maze'),
      ...[...this.offers(), editOffer(maze)].map(button),
      button({ label: 'Dismiss', icon: X, look: 'icon', onPress: close }),
    );
  }

  private offers(): ButtonSpec[] {
    const isKept = importedMaze(importKey(this.visit.maze)) !== null;
    return [
      !isKept && { label: 'Keep it', icon: BookmarkPlus, onPress: () => this.keep() },
      this.replay !== '' && { label: 'Watch their replay', icon: Film, onPress: () => this.watch() },
    ].filter((offer) => offer !== false);
  }

  private keep(): void {
    keepMaze(this.visit.maze);
    toast(`It is kept in the menu, under ${SET_NAMES.imported}.`);
    this.fillCard();
    if (stage.top === this) return this.onTop();
    stage.pop();
    this.openPrompt();
  }

  private watch(): void {
    while (stage.pop());
    this.openReplay({ moves: this.replay, isOwn: false });
  }
}
