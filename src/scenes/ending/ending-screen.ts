import './ending.css';
import { counted } from '../../maze/describe';
import { isMeeting, type Rules } from '../../maze/maze';
import { navigate } from '../../platform/address';
import { playSound } from '../../platform/sound';
import { entriesOf, SET_NAMES } from '../../saves/library';
import { standingOf } from '../../saves/progress';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { Backdrop } from '../menu/backdrop';
import { TileBanner } from '../menu/tile-banner';
import { Screen } from '../screen';

const STORIES: Record<Rules, string> = {
  xorgramana:
    'The last gate fades, and for the first time nothing falls. Every letter is where it belongs. The two shields step out into the daylight, side by side, with nothing left to spell.',
  xor: 'The last mask is lifted, and behind it there is only the open door. The fish lie still and the chickens roost. The two shields leave together, and the mazes go quiet.',
};

/** What finishing a set of mazes earns. */
export class EndingScreen extends Screen {
  private readonly heading = el('div', { class: 'logo' });
  private readonly backdrop = new Backdrop(this);
  private readonly banner = new TileBanner(this, '1escaped2', true);

  constructor(private readonly set: Rules) {
    super('ending');
  }

  create(): void {
    const entries = entriesOf(this.set);
    const standings = entries.map(({ id, maze }) => standingOf(id, maze));
    const moves = standings.reduce((sum, { best }) => sum + (best?.moves.length ?? 0), 0);
    const medals = standings.filter(({ hasMedal }) => hasMedal).length;
    const words = entries.flatMap(({ maze }) =>
      maze.words.filter((word) => !isMeeting(word)).map(({ spelling }) => spelling),
    );
    const next =
      medals < entries.length
        ? 'Every maze gives a medal for meeting its par.'
        : 'There is nothing left to beat but a maze of your own.';
    this.root.append(
      this.heading,
      el(
        'div',
        { class: 'panel scrolls' },
        el('h1', {}, `You have finished ${SET_NAMES[this.set]}`),
        el('p', {}, STORIES[this.set]),
        words.length > 0 && el('p', { class: 'spelt' }, words.join(' · ')),
        el(
          'p',
          {},
          `${counted(entries.length, 'maze')} in ${counted(moves, 'move')}, with ${counted(medals, 'medal')}. ${next} Thank you for playing.`,
        ),
        el(
          'div',
          { class: 'button-row' },
          button({ label: 'Menu', look: 'primary', onPress: () => navigate('#/') }),
          button({ label: 'Make a maze', onPress: () => navigate('#/editor') }),
        ),
      ),
    );
    playSound('win');
  }

  override layout(): void {
    this.backdrop.layout();
    this.banner.layout(this.heading);
  }
}
