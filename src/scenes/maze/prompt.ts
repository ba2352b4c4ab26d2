import {
  ChevronDown,
  ClipboardPaste,
  Download,
  Eye,
  Film,
  GitBranch,
  ListOrdered,
  LogOut,
  Play,
  RotateCcw,
  Settings,
  SquareDashed,
  StepForward,
  Undo2,
} from 'lucide';
import type { Game } from '../../game/game';
import { currentRoom } from '../../maze/rooms';
import { t, type MessageId } from '../../messages/translate';
import type { InputContext, InputTarget } from '../../platform/input/context';
import { handOver } from '../../platform/input/dispatch';
import { spendTap } from '../../platform/input/tap-guard';
import { button, type ButtonSpec } from '../../ui/button';
import { el } from '../../ui/dom';
import type { Board } from '../board/board';
import { Dialog } from '../dialogs/dialog';
import { mazeOffers } from '../link/offers';
import { openHelp, openOptions } from '../shared-actions';
import { stage } from '../stage';
import type { Keeper } from './keeper';
import { keysFor } from './keys';
import { offerLinesAside } from './lines-aside';
import { onwardsFrom } from './onwards';
import { outcomeOf } from './outcome';
import { PasteDialog } from './paste';
import type { Visit } from './visit';
import { LiftedWords, scoreOf } from './win';

/** The screen beneath the prompt. */
export interface PromptHost extends InputTarget {
  readonly board: Pick<Board, 'camera'>;
  openReplay(other?: Visit['watch']): void;
  saveReplay(): void;
  leave(): void;
}

/** The replay prompt, which Esc, a win, a loss and the end of a replay bring up. */
export class Prompt extends Dialog {
  private readonly winExtras: ReturnType<NonNullable<Visit['win']>> | undefined;

  constructor(
    private readonly play: Game,
    private readonly visit: Visit,
    private readonly wins: Pick<Keeper, 'hasWon' | 'previousBest'>,
    private readonly host: PromptHost,
  ) {
    super('prompt');
    if (play.status === 'won' || wins.hasWon) this.winExtras = visit.win?.(wins.previousBest === null);
  }

  override get context(): InputContext {
    return keysFor('prompt');
  }

  create(): void {
    const { play } = this;
    const [first, ...others] = (play.isWatching ? this.choicesAfterReplay() : this.choices()).filter(
      (spec) => spec !== false,
    );
    if (play.status === 'won' && !play.isWatching) return this.showWin(first, others);
    const { heading, lines } = outcomeOf(play);
    const main = button({ ...first, look: 'primary' });
    const panel = this.showPanel(
      heading,
      ...lines,
      el('div', { class: 'choices scrolls' }, main, ...others.map(button)),
    );
    panel.classList.add('prompt-panel', play.isWatching ? 'watched' : play.status);
    panel.ariaDescription = lines.map((line) => (line instanceof Node ? line.textContent : '')).join(' ');
  }

  override onAction(action: string): void {
    const { host, play } = this;
    const { mode } = play;
    switch (action) {
      case 'close':
        return this.goBack();
      case 'quit':
        return host.leave();
      case 'save':
        return host.saveReplay();
      case 'options':
        return openOptions();
      case 'help':
        return openHelp(play.world.maze);
      case 'paste':
        stage.pop();
        play.stopWatching();
        return stage.push(new PasteDialog(play));
      case 'replay':
        stage.pop();
        return host.openReplay(
          mode.kind === 'watching' ? { moves: mode.replay.moves, isOwn: !mode.replay.helped } : undefined,
        );
      case 'retry':
      case 'undo':
      case 'explain':
      case 'hint':
      case 'restartRoom':
        stage.pop();
        return handOver(host, action === 'retry' ? 'restart' : action);
      default:
        super.onAction(action);
    }
  }

  /** A finished position stays on show. Any other replay gives way to the player's own game. */
  override goBack(): void {
    stage.pop();
    if (this.play.status === 'playing') this.play.stopWatching();
  }

  /** One button leads on, and the rest wait behind More. */
  private showWin(main: ButtonSpec, others: ButtonSpec[]): void {
    const words = new LiftedWords(this.play.world.maze);
    const score = scoreOf(this.play, this.wins.previousBest);
    const line = this.winExtras?.line;
    const rest = el('div', { class: 'choices scrolls', hidden: true }, ...others.map(button));
    const toggle = (): void => {
      spendTap();
      rest.hidden = !rest.hidden;
      more.ariaExpanded = String(!rest.hidden);
    };
    const more = button({ label: t('win.more'), icon: ChevronDown, look: 'quiet', onPress: toggle });
    more.ariaExpanded = 'false';
    const next = button({ ...main, look: 'primary' });
    next.dataset.autofocus = '';
    const panel = this.showPanel(
      t('play.won.heading'),
      words.element,
      score,
      line && el('div', { class: 'win-line scrolls' }, line),
      el('div', { class: 'win-buttons' }, next, more),
      rest,
    );
    panel.classList.add('prompt-panel', 'won', 'win');
    panel.ariaDescription = [...score.querySelectorAll('p')].map((part) => part.textContent).join('');
    words.lift(this.host.board.camera);
  }

  private choice(action: string, label: MessageId, icon: ButtonSpec['icon']): ButtonSpec {
    return { label: t(label), icon, binding: this.context[action], onPress: () => this.onAction(action) };
  }

  private quit(): ButtonSpec {
    const quit = this.choice('quit', 'play.prompt.quit', LogOut);
    return { ...quit, label: this.visit.leave?.label ?? quit.label };
  }

  private offers(): ButtonSpec[] {
    const { visit, play } = this;
    return [...(visit.offers?.() ?? []), ...(visit.id ? mazeOffers(visit.maze, play.own.moves) : [])];
  }

  /** The first is the next step. */
  private choices(): (ButtonSpec | false)[] {
    const { play, wins } = this;
    const hasMoves = play.moves !== '';
    const hasLine = play.own.line !== '';
    const isOver = play.status !== 'playing';
    const main = this.winExtras?.main;
    const onwards = (): ButtonSpec[] =>
      main ? [main] : onwardsFrom(this.visit.entry, wins.previousBest === null);
    const firsts = {
      // Undo may have wound a won game back.
      playing: () => [this.choice('back', 'play.prompt.continue', Play), ...(wins.hasWon ? onwards() : [])],
      lost: () =>
        hasMoves
          ? [
              this.choice('undo', 'play.action.undo', Undo2),
              this.choice('explain', 'play.action.explain', ListOrdered),
            ]
          : [],
      won: onwards,
    }[play.status]();
    const quitsFirst = firsts.length === 0;
    const { linesAside } = play;
    return [
      ...(quitsFirst ? [this.quit()] : firsts),
      ...(this.visit.detours?.(wins.hasWon || play.status === 'won') ?? []),
      hasLine && this.choice('replay', 'play.prompt.watch', Film),
      hasLine && this.choice('save', 'play.prompt.save', Download),
      hasMoves &&
        play.status === 'playing' &&
        play.world.maze.rooms.length > 1 &&
        currentRoom(play.world) !== undefined &&
        this.choice('restartRoom', 'play.action.restartRoom', SquareDashed),
      hasMoves && this.choice('retry', 'play.prompt.retry', RotateCcw),
      isOver && this.choice('back', 'play.prompt.seeBoard', Eye),
      linesAside.length > 0 && {
        label: t('play.aside.heading'),
        icon: GitBranch,
        onPress: () => offerLinesAside(linesAside, (line) => this.closeAnd(() => play.resume(line))),
      },
      ...this.offers(),
      !isOver && this.choice('paste', 'play.prompt.paste', ClipboardPaste),
      this.choice('options', 'play.action.options', Settings),
      !quitsFirst && this.quit(),
    ];
  }

  private choicesAfterReplay(): (ButtonSpec | false)[] {
    const { play } = this;
    const isOver = play.status !== 'playing';
    return [
      {
        label: t(play.own.moves === '' ? 'play.prompt.playYourself' : 'play.prompt.backToGame'),
        icon: Play,
        binding: isOver ? undefined : this.context.back,
        onPress: () => this.closeAnd(() => play.stopWatching()),
      },
      !isOver && {
        label: t('play.replay.playFromHere'),
        icon: StepForward,
        onPress: () => this.closeAnd(() => play.playFromHere()),
      },
      this.choice('replay', 'play.prompt.watch', Film),
      this.choice('save', 'play.prompt.save', Download),
      isOver && this.choice('back', 'play.prompt.seeBoard', Eye),
      ...this.offers(),
      this.quit(),
    ];
  }

  private closeAnd(act: () => void): void {
    stage.close(this);
    act();
  }
}
