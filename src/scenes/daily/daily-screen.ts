import './daily.css';
import { Flame } from 'lucide';
import { hueOf } from '../../maze/hue';
import { withIdea } from '../../editor/made-room';
import { allLines } from '../../game/history';
import { t } from '../../messages/translate';
import { currentAddress, leaveTo, navigate, previousAddress, rewriteAddress } from '../../platform/address';
import type { DailyRoom } from '../../rooms/daily/daily-room';
import { dayRecord, mazeIdOf, noteBegun, noteWon, streakOn, todaysDate, type Day } from '../../saves/daily';
import { unpackHistory } from '../../saves/game-format';
import { gamesOf } from '../../saves/games';
import { button, icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { announce } from '../../ui/messages';
import { languageChanged } from '../language';
import { MazeScreen } from '../maze/maze-screen';
import { surroundings } from '../maze/speech';
import type { Visit } from '../maze/visit';
import { addressOf, ARCHIVE } from './address';
import { archiveOffer, cardFor, languageChooser, resultOffers, todayOffers } from './offers';
import { dateText } from './wording';

function winLine(day: Day): HTMLElement {
  const counts = dayRecord(day)?.wonOnTime;
  return el(
    'div',
    { class: 'daily-win' },
    counts && el('strong', { class: 'streak' }, icon(Flame), t('daily.streak', { count: streakOn() })),
    !counts && el('p', { class: 'muted' }, t('daily.notCounted')),
    counts && day.date === todaysDate() && el('p', { class: 'muted' }, t('daily.tomorrow')),
    el('div', { class: 'button-row' }, ...[...todayOffers(day), archiveOffer()].map(button)),
  );
}

function visitTo(day: Day, room: DailyRoom): Visit {
  const { language, date } = day;
  const year = date.slice(0, 4) === todaysDate().slice(0, 4) ? undefined : 'numeric';
  const maze = withIdea(room);
  return {
    maze: { ...maze, hue: hueOf(maze), title: t('daily.title') },
    id: mazeIdOf(day),
    wordLanguage: language,
    subtitle: t('daily.subtitle', {
      date: dateText(date, { weekday: 'short', day: 'numeric', month: 'short', year }),
      language: t('daily.language', { language }),
    }),
    task: {
      label: t('make.level', { difficulty: room.difficulty }),
      text: t('daily.task', { language, length: maze.words[0].spelling.length }),
    },
    card: cardFor(day),
    leave:
      previousAddress() === ARCHIVE
        ? { label: t('daily.toArchive'), run: () => leaveTo(ARCHIVE) }
        : undefined,
    win: () => ({ main: resultOffers(day)[0], line: winLine(day) }),
    detours: (isWon) =>
      isWon ? resultOffers(day).slice(1) : [...resultOffers(day), ...todayOffers(day), archiveOffer()],
    offers: () => [languageChooser(day)],
  };
}

/** A room of the day, which keeps the streak. */
export class DailyScreen extends MazeScreen {
  private readonly openedOn = todaysDate();

  constructor(
    private readonly day: Day,
    room: DailyRoom,
  ) {
    super(visitTo(day, room));
    this.visit.onWin = (moves) => this.onWin(moves);
  }

  override create(): void {
    super.create();
    this.play.changed.listen(() => this.onPlayed());
    document.addEventListener('visibilitychange', () => this.onReturn(), { signal: this.closed });
    // In another language, plain `#/daily` may mean another room.
    this.whenClosed(languageChanged.listen(() => this.play.moves && rewriteAddress(addressOf(this.day))));
  }

  override onOpened(): void {
    super.onOpened();
    const { subtitle, task, card } = this.visit;
    if (card) announce(card.text);
    announce(`${subtitle}. ${task!.label}. ${task!.text} ${surroundings(this.play.world)}`);
  }

  /** True once midnight has passed, while the address still means "today". */
  private get isOvertaken(): boolean {
    return todaysDate() !== this.day.date && !currentAddress().includes(this.day.date);
  }

  private onPlayed(): void {
    if (this.play.isWatching) return;
    noteBegun(this.day, this.openedOn);
    // A reload should come back to the room that is being played.
    if (this.isOvertaken) rewriteAddress(addressOf(this.day));
  }

  /** A tab that was left overnight moves on to the new day, unless its room is under way. */
  private onReturn(): void {
    if (document.hidden || !this.isOvertaken) return;
    const { moves, status } = this.play.own;
    if (moves === '' || status === 'won') navigate(currentAddress());
  }

  private onWin(moves: string): void {
    const par = this.visit.maze.solution.length;
    // A restart does not make the player forget the word that a hint gave.
    const lines = gamesOf(mazeIdOf(this.day)).flatMap(({ game }) => allLines(unpackHistory(game)));
    const helped = lines.some((line) => line.helped);
    noteWon(this.day, { moves: moves.length, par, helped }, moves.length <= par && !this.play.own.isHelped);
  }
}
