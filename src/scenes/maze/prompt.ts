import {
  ArrowRight,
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
  Trophy,
  Undo2,
} from 'lucide';
import { counted } from '../../maze/describe';
import { attemptAt } from '../../maze/history';
import { navigate } from '../../platform/address';
import type { InputContext } from '../../platform/input/context';
import { PROMPT } from '../../platform/input/contexts/maze';
import { handOver } from '../../platform/input/dispatch';
import { addressOf, entryAfter } from '../../saves/library';
import { button, type ButtonSpec } from '../../ui/button';
import { el } from '../../ui/dom';
import { ask, Dialog } from '../dialogs/dialog';
import { isSetFinished, openEnding } from '../ending/open-ending';
import { mazeOffers } from '../link/offers';
import { openHelp, openOptions } from '../shared-actions';
import { stage } from '../stage';
import { borrowedKeys } from './keys';
import type { MazeScreen } from './maze-screen';
import { outcomeOf } from './outcome';
import { PasteDialog } from './paste';

/** The replay prompt, which Esc, a win and a loss bring up. */
export class Prompt extends Dialog {
  constructor(private readonly maze: MazeScreen) {
    super('prompt');
  }

  override get context(): InputContext {
    return { ...PROMPT, ...borrowedKeys('undo', 'explain', 'hint') };
  }

  create(): void {
    const { heading, lines } = outcomeOf(this.maze.play, this.maze.playedTo !== null);
    const [first, ...others] = this.choices();
    const main = button({ ...first, look: 'primary' });
    const panel = this.showPanel(
      heading,
      ...lines,
      el('div', { class: 'choices scrolls' }, main, ...others.map(button)),
    );
    panel.classList.add('prompt-panel', this.maze.play.status);
    panel.ariaDescription = lines.map((line) => (line instanceof Node ? line.textContent : '')).join(' ');
  }

  override onAction(action: string): void {
    const { maze } = this;
    switch (action) {
      case 'close':
        return this.goBack();
      case 'quit':
        return maze.leave();
      case 'save':
        return maze.saveReplay();
      case 'options':
        return openOptions();
      case 'help':
        return openHelp(maze.visit.maze);
      case 'paste':
        stage.pop();
        return stage.push(new PasteDialog(maze.play));
      case 'replay':
        stage.pop();
        return maze.openReplay();
      case 'retry':
      case 'undo':
      case 'explain':
      case 'hint':
        stage.pop();
        return handOver(maze, action === 'retry' ? 'restart' : action);
      default:
        super.onAction(action);
    }
  }

  override goBack(): void {
    stage.pop();
    this.maze.continueHere();
  }

  /** The first is the next step. */
  private choices(): ButtonSpec[] {
    const { play, visit } = this.maze;
    const { context } = this;
    const choice = (action: string, label: string, icon: ButtonSpec['icon']): ButtonSpec => ({
      label,
      icon,
      binding: context[action],
      onPress: () => this.onAction(action),
    });
    const hasMoves = play.history.moves !== '';
    const hasLine = play.history.line !== '';
    const isOver = play.status !== 'playing';
    const quit = choice('quit', visit.leave?.label ?? 'Quit to the menu', LogOut);
    const firsts = {
      // A replay may have wound a won game back.
      playing: [choice('back', 'Continue', Play), ...(play.hasWon ? this.onwards() : [])],
      lost: hasMoves
        ? [choice('undo', 'Undo', Undo2), choice('explain', 'Why did that happen?', ListOrdered)]
        : [],
      won: this.onwards(),
    }[play.status];
    const quitsFirst = firsts.length === 0;
    return [
      ...(quitsFirst ? [quit] : firsts),
      hasLine && choice('replay', 'Watch the replay', Film),
      hasLine && choice('save', 'Save the replay', Download),
      hasMoves && choice('retry', 'Retry', RotateCcw),
      isOver && choice('back', 'See the board', Eye),
      play.history.abandoned.length > 0 && {
        label: 'Moves you undid',
        icon: GitBranch,
        onPress: () => this.offerAbandoned(),
      },
      ...(visit.offers?.() ?? []),
      ...(visit.id ? mazeOffers(visit.maze, play.history.moves) : []),
      !isOver && choice('paste', 'Paste moves', ClipboardPaste),
      choice('options', 'Options', Settings),
      !quitsFirst && quit,
    ].filter((spec) => spec !== false);
  }

  private onwards(): ButtonSpec[] {
    const { entry } = this.maze.visit;
    const next = entry && entryAfter(entry);
    const onwards: ButtonSpec[] = next
      ? [
          {
            label: 'Next maze',
            icon: ArrowRight,
            onPress: () => navigate(addressOf(next), { replace: true }),
          },
        ]
      : [];
    if (!entry || entry.set === 'imported' || !isSetFinished(entry.set)) return onwards;
    const { set } = entry;
    const ending = { label: 'See the ending', icon: Trophy, onPress: () => openEnding(set) };
    return this.maze.play.previousBest === null || !next ? [ending, ...onwards] : onwards;
  }

  private offerAbandoned(): void {
    const { play } = this.maze;
    const lines = play.history.abandoned.toReversed().map((line, index) =>
      button({
        label: `${counted(attemptAt(line).line.length, 'move')}${index === 0 ? ', left most recently' : ''}`,
        onPress: () => {
          stage.close(this);
          play.resume(line);
        },
      }),
    );
    ask({
      heading: 'Moves you undid',
      body: [
        'Playing on from an earlier point sets the old line aside until you leave the maze. Choose one to go back to its end.',
        ...lines,
      ],
      answers: [{ label: 'Cancel' }],
    });
  }
}
