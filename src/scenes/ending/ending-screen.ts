import './ending.css';
import { isMeeting } from '../../maze/maze';
import { t } from '../../messages/translate';
import { findPack } from '../../packs/packs';
import { navigate } from '../../platform/address';
import { playSound } from '../../platform/sound';
import { entriesOf } from '../../saves/library';
import { standingOf } from '../../saves/progress';
import { packText, ROOMS, setName, type MazeSet } from '../../saves/shelves';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { showBackdrop } from '../backdrop';
import { TileBanner } from '../menu/tile-banner';
import { Screen } from '../screen';

/** What finishing a set of mazes earns. */
export class EndingScreen extends Screen {
  private readonly heading = el('div', { class: 'logo' });
  private readonly banner = new TileBanner(this.heading, `1${t('ending.tiles')}2`, true);

  constructor(private readonly set: MazeSet) {
    super('ending');
  }

  override get isBusy(): boolean {
    return this.banner.isDropping;
  }

  create(): void {
    const entries = entriesOf(this.set);
    const standings = entries.map(({ id, maze }) => standingOf(id, maze));
    const moves = standings.reduce((sum, { best }) => sum + (best?.moves.length ?? 0), 0);
    const medals = standings.filter(({ hasMedal }) => hasMedal).length;
    const words = entries.flatMap(({ maze }) =>
      maze.words.filter((word) => !isMeeting(word)).map(({ spelling }) => spelling),
    );
    const story = findPack(this.set)?.ending;
    const isRooms = this.set === ROOMS;
    const closing = [
      t(isRooms ? 'room.ending.totals' : 'ending.totals', { mazes: entries.length, moves, medals }),
      medals < entries.length
        ? t(isRooms ? 'room.ending.medalsLeft' : 'ending.medalsLeft')
        : !isRooms && t('ending.nothingLeft'),
      t('ending.thanks'),
    ];
    this.root.append(
      this.heading,
      el(
        'div',
        { class: 'panel scrolls' },
        el('h1', {}, isRooms ? t('room.ending.heading') : t('ending.heading', { name: setName(this.set) })),
        story && el('p', {}, packText(story)),
        words.length > 0 && el('p', { class: 'spelt' }, words.join(' · ')),
        el('p', {}, closing.filter(Boolean).join(' ')),
        el(
          'div',
          { class: 'button-row' },
          button({ label: t('ending.menu'), look: 'primary', onPress: () => navigate('#/') }),
          isRooms
            ? button({ label: t('front.make'), onPress: () => navigate('#/make') })
            : button({ label: t('ending.makeMaze'), onPress: () => navigate('#/editor') }),
        ),
      ),
    );
    playSound('win');
  }

  override layout(): void {
    showBackdrop(this.root);
    this.banner.layout();
  }
}
