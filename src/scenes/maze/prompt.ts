import {
  ClipboardPaste,
  Download,
  Eye,
  Film,
  GitBranch,
  ListOrdered,
  LogOut,
  Maximize,
  Play,
  RotateCcw,
  ScanEye,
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
import { button, type ButtonSpec } from '../../ui/button';
import { el } from '../../ui/dom';
import type { Board } from '../board/board';
import { Dialog } from '../dialogs/dialog';
import { mazeOffers } from '../link/offers';
import { openHelp, openOptions } from '../shared-actions';
import { stage } from '../stage';
import { keysFor } from './keys';
import { offerLinesAside } from './lines-aside';
import { moreChoices } from './more-choices';
import { textsOf } from './maze-texts';
import { onwardsFrom } from './onwards';
import { outcomeOf } from './outcome';
import { PasteDialog } from './paste';
import { isSingleRoom } from './single-room';
import type { Visit } from './visit';
import type { VisitStore } from './visit-store';
import { LiftedWords, scoreOf } from './win';

/** The screen beneath the prompt. */
export interface PromptHost extends InputTarget {
  readonly board: Pick<Board, 'camera'>;
  openReplay(other?: Visit['watch']): void;
  saveReplay(): void;
  leave(): void;
}

/** The first of `usual` is the next step, and `rare` wait behind More. */
type Choices = Record<'usual' | 'rare', (ButtonSpec | false)[]>;

/** The replay prompt, which Esc, a win, a loss and the end of a replay bring up. */
export class Prompt extends Dialog {
  private readonly winExtras: ReturnType<NonNullable<Visit['win']>> | undefined;

  constructor(
    private readonly play: Game,
    private readonly visit: Visit,
    private readonly wins: Pick<VisitStore, 'hasWon' | 'previousBest'>,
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
    const { usual, rare } = play.isWatching ? this.choicesAfterReplay() : this.choices();
    const [[first, ...others], rest] = [usual, rare].map((specs) => specs.filter((spec) => spec !== false));
    if (play.status === 'won' && !play.isWatching) return this.showWin(first, [...others, ...rest]);
    const { heading, lines } = outcomeOf(play);
    const shown = el(
      'div',
      { class: 'choices' },
      button({ ...first, look: 'primary' }),
      ...others.map(button),
    );
    const { toggle, list } = moreChoices(rest);
    const panel = this.showPanel(
      heading,
      ...lines,
      el('div', { class: 'prompt-body scrolls' }, shown, toggle, list),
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
      case 'look':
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
    const words = new LiftedWords(this.play.world.maze, textsOf(this.visit).foreign);
    const score = scoreOf(this.play, this.wins.previousBest);
    const line = this.winExtras?.line;
    const { toggle, list } = moreChoices(others);
    list.classList.add('prompt-body', 'scrolls');
    const next = button({ ...main, look: 'primary' });
    next.dataset.autofocus = '';
    const panel = this.showPanel(
      t('play.won.heading'),
      words.element,
      score,
      line && el('div', { class: 'win-line scrolls' }, line),
      el('div', { class: 'win-buttons' }, next, toggle),
      list,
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

  private sharing(): ButtonSpec[] {
    const { visit, play } = this;
    const { shown, foreign } = textsOf(visit);
    // A maze is shared as it was written, so its title is not the translated one.
    const titleLanguage = shown(visit.maze.title) === visit.maze.title ? undefined : foreign;
    return visit.id ? mazeOffers(visit.maze, play.own.moves, titleLanguage) : [];
  }

  /** What the player most likely wants, from the position alone. */
  private nextSteps(): ButtonSpec[] {
    const { play, wins } = this;
    const main = this.winExtras?.main;
    const onwards = (): ButtonSpec[] =>
      main ? [main] : onwardsFrom(this.visit.entry, wins.previousBest === null);
    switch (play.status) {
      case 'playing':
        // Undo may have wound a won game back.
        return [this.choice('back', 'play.prompt.continue', Play), ...(wins.hasWon ? onwards() : [])];
      case 'lost':
        return play.moves === '' ? [] : [this.choice('undo', 'play.action.undo', Undo2)];
      case 'won':
        return onwards();
    }
  }

  private choices(): Choices {
    const { play, visit, wins } = this;
    const { status, world, linesAside } = play;
    const [isPaused, isLost] = [status === 'playing', status === 'lost'];
    const hasMoves = play.moves !== '';
    const hasLine = play.own.line !== '';
    const nextSteps = this.nextSteps();
    const explain = hasMoves && this.choice('explain', 'play.action.explain', ListOrdered);
    const retry = hasMoves && this.choice('retry', 'play.prompt.retry', RotateCcw);
    const watch = hasLine && this.choice('replay', 'play.prompt.watch', Film);
    const options = this.choice('options', 'play.action.options', Settings);
    const isWorthWatching = !isLost && !isSingleRoom(world.maze);
    return {
      usual: [
        ...(nextSteps.length > 0 ? nextSteps : [this.quit()]),
        isLost && explain,
        !isPaused && retry,
        ...(visit.detours?.(wins.hasWon || status === 'won') ?? []),
        isPaused &&
          hasMoves &&
          world.maze.rooms.length > 1 &&
          currentRoom(world) !== undefined &&
          this.choice('restartRoom', 'play.action.restartRoom', SquareDashed),
        !isPaused && this.choice('back', 'play.prompt.seeBoard', Eye),
        isWorthWatching && watch,
        ...(visit.offers?.() ?? []),
        isPaused && options,
        nextSteps.length > 0 && this.quit(),
      ],
      rare: [
        isPaused && retry,
        linesAside.length > 0 && {
          label: t('play.aside.heading'),
          icon: GitBranch,
          onPress: () => offerLinesAside(linesAside, (line) => this.closeAnd(() => play.resume(line))),
        },
        isPaused && explain,
        isPaused && this.choice('look', 'play.action.look', ScanEye),
        !isWorthWatching && watch,
        hasLine && this.choice('save', 'play.prompt.save', Download),
        ...this.sharing(),
        isPaused && this.choice('paste', 'play.prompt.paste', ClipboardPaste),
        !isPaused && options,
        isPaused &&
          document.fullscreenEnabled && {
            ...this.choice('fullScreen', 'play.action.fullScreen', Maximize),
            onPress: () => this.closeAnd(() => handOver(this.host, 'fullScreen')),
          },
      ],
    };
  }

  private choicesAfterReplay(): Choices {
    const { play } = this;
    const isOver = play.status !== 'playing';
    return {
      usual: [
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
        isOver && this.choice('back', 'play.prompt.seeBoard', Eye),
        ...(this.visit.offers?.() ?? []),
        this.quit(),
      ],
      rare: [this.choice('save', 'play.prompt.save', Download), ...this.sharing()],
    };
  }

  private closeAnd(act: () => void): void {
    stage.close(this);
    act();
  }
}
