import { BookmarkPlus, Film, RefreshCw } from 'lucide';
import { isOneRoom } from '../../maze/rooms';
import { t } from '../../messages/translate';
import { importedId, keepMaze } from '../../saves/imported';
import { keptState, type SharedMaze } from '../../saves/shared-maze';
import { setName } from '../../saves/shelves';
import type { ButtonSpec } from '../../ui/button';
import { confirmStored } from '../files/reports';
import { MazeScreen } from '../maze/maze-screen';
import { offerCard } from '../maze/offer-card';
import { stage } from '../stage';
import { editOffer } from './offers';

/** A maze from a link, with offers to keep it, or to update the copy that is kept. */
export class LinkScreen extends MazeScreen {
  private card!: HTMLElement;

  /** `replay` holds the moves that came with the link, if any. */
  constructor(
    private readonly shared: SharedMaze,
    private readonly replay: string,
  ) {
    super({ maze: shared.maze, id: importedId(shared.key) });
    this.visit.offers = () => this.offers();
  }

  override create(): void {
    super.create();
    this.hud.cards.append(this.makeCard());
  }

  private makeCard(): HTMLElement {
    const { maze } = this.shared;
    const text =
      keptState(this.shared) === 'outdated'
        ? t('link.differs')
        : t(maze.author ? 'link.sharedBy' : 'link.shared', { author: maze.author });
    // The solution and the editor both show a room's word, so they wait in the prompt.
    const offers = this.isRiddle ? this.keepOffers() : [...this.offers(), editOffer(maze)];
    return (this.card = offerCard({ text, offers }, this.play, () => this.onTop()));
  }

  private get isRiddle(): boolean {
    const { maze } = this.shared;
    return isOneRoom(maze) && this.replay !== '' && this.replay === maze.solution;
  }

  private offers(): ButtonSpec[] {
    const label = t(this.isRiddle ? 'make.watchSolution' : 'link.watch');
    return [
      ...this.keepOffers(),
      ...(this.replay ? [{ label, icon: Film, onPress: () => this.watch() }] : []),
    ];
  }

  private keepOffers(): ButtonSpec[] {
    const state = keptState(this.shared);
    const kept = t('link.kept', { set: setName('imported') });
    return [
      state === 'absent' && { label: t('link.keep'), icon: BookmarkPlus, onPress: () => this.keep(kept) },
      state === 'outdated' && {
        label: t('link.update'),
        icon: RefreshCw,
        onPress: () => this.keep(t('link.updated')),
      },
    ].filter((offer) => offer !== false);
  }

  private keep(confirmation: string): void {
    keepMaze(this.shared.maze, this.shared.key);
    if (this.card.isConnected) this.card.replaceWith(this.makeCard());
    if (stage.top === this) {
      this.onTop();
    } else {
      stage.pop();
      this.openPrompt();
    }
    void confirmStored(confirmation);
  }

  private watch(): void {
    while (stage.pop());
    this.openReplay({ moves: this.replay, isOwn: false });
  }
}
