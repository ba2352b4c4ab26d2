import type { Area } from '../../editor/area';
import { Editor } from '../../editor/editor';
import { emptyMaze, glyphAt } from '../../editor/grid';
import { problemsOf, solutionState, type DraftProblem, type SolutionState } from '../../editor/review';
import type { Tool } from '../../editor/tools';
import type { Maze, Point } from '../../maze/maze';
import { t } from '../../messages/translate';
import { currentDevice } from '../../platform/input/dispatch';
import { Signal } from '../../platform/signal';
import { playSound } from '../../platform/sound';
import { saveDraft, type Draft } from '../../saves/drafts';
import { toast } from '../../ui/messages';
import { stage } from '../stage';
import { Checker } from './checker';

/** Trying the stored solution means loading the maze, so it waits for a pause in the editing. */
const REVIEW_PAUSE_MS = 250;
/** Small enough to paint with a finger on a phone without zooming. */
const NEW_SIZE = [13, 11] as const;

export type Tab = 'objects' | 'words' | 'maze' | 'check';

/** The editor of each draft that has been open, so that a look at the menu or another draft costs no undo. */
const editors = new Map<string, { editor: Editor; stamp: string }>();

function newMaze(): Maze {
  return { ...emptyMaze(...NEW_SIZE), hue: Math.floor(Math.random() * 360) };
}

/** The open draft and what is known about it. Whatever changes the editor then calls `refresh`. */
export class Desk {
  readonly changed = new Signal();
  /** Something new has a field to fill in, with this name. Typing must go there, and not onto the board. */
  readonly fieldWanted = new Signal<string>();
  readonly checker: Checker = new Checker(this);
  editor!: Editor;
  /** Null for a new maze, until its first edit. */
  draft: Draft | null = null;
  tab: Tab = 'objects';
  /** The cell under the mouse, until a key moves the cursor. */
  hover: Point | null = null;
  /** The cells of the tip or room whose controls have the focus. */
  highlight: Area | null = null;
  problems: DraftProblem[] = [];
  solution: SolutionState = { is: 'absent' };
  private stored!: Maze;
  private checked: Maze | null = null;
  private isStale = false;
  private reviewTimer = 0;

  constructor(draft: Draft | null) {
    this.open(draft);
  }

  /** The cell that the player means. */
  get aim(): Point {
    return this.hover ?? this.editor.cursor;
  }

  get isBusy(): boolean {
    return this.reviewTimer !== 0 || this.checker.progress !== null;
  }

  open(draft: Draft | null): void {
    this.close();
    this.draft = draft;
    const known = draft && editors.get(draft.id);
    this.editor = known && known.stamp === draft.stamp ? known.editor : new Editor(draft?.maze ?? newMaze());
    this.stored = this.editor.maze;
    this.checked = null;
    this.editor.reviewWins();
    this.tab = this.editor.tool === 'word' ? 'words' : 'objects';
    this.solution = solutionState(this.editor.maze);
    this.refresh();
  }

  close(): void {
    this.checker.forget();
    clearTimeout(this.reviewTimer);
    this.reviewTimer = 0;
  }

  edit(maze: Maze, run?: string): void {
    if (this.editor.isStroking) this.editor.release();
    this.editor.edit(maze, run);
    this.refresh();
  }

  chooseTool(tool: Tool): void {
    this.editor.chooseTool(tool);
    if (tool === 'word') this.tab = 'words';
    else if (tool !== 'select' && tool !== 'pan') this.tab = 'objects';
    this.refresh();
  }

  /** Opens a word's form. */
  chooseWord(index: number): void {
    this.chooseTool('word');
    this.editor.word = index;
    this.refresh();
    // On a touch screen a keyboard would spring up over the board.
    if (currentDevice() !== 'touch') this.fieldWanted.emit('spelling');
  }

  showCheck(): void {
    this.tab = 'check';
    this.refresh();
  }

  pickBrush(): void {
    this.editor.chooseBrush(glyphAt(this.editor.maze, this.editor.cursor));
    this.tab = 'objects';
  }

  finishStroke(): void {
    const { editor } = this;
    editor.release();
    const word = editor.maze.words[editor.word];
    const isNew = editor.maze.words.length > this.stored.words.length;
    if (word) this.tab = 'words';
    this.refresh();
    if (isNew && word) this.fieldWanted.emit('spelling');
  }

  /** Checks, stores and shows the draft. */
  refresh(): void {
    const { maze, isStroking } = this.editor;
    this.isStale = false;
    if (this.checked && this.checked.grid !== maze.grid) playSound('letterSet');
    if (maze !== this.checked) this.problems = problemsOf((this.checked = maze));
    if (maze !== this.stored && !isStroking) {
      this.draft = saveDraft((this.stored = maze), this.draft);
      editors.set(this.draft.id, { editor: this.editor, stamp: this.draft.stamp });
      this.checker.follow(maze);
      clearTimeout(this.reviewTimer);
      this.reviewTimer = window.setTimeout(() => this.review(), REVIEW_PAUSE_MS);
    }
    this.changed.emit();
    stage.requestFrame();
  }

  /** For a moving pointer, which may report many times a frame. */
  refreshSoon(): void {
    this.isStale = true;
    stage.requestFrame();
  }

  beforeFrame(): void {
    if (this.isStale) this.refresh();
  }

  /** Tries the stored solution, and says so if it has stopped winning. */
  review(): void {
    this.editor.reviewWins();
    if (this.editor.maze !== this.stored) this.refresh();
    clearTimeout(this.reviewTimer);
    this.reviewTimer = 0;
    const solution = solutionState(this.stored);
    if (solution.is === 'broken' && this.solution.is !== 'broken')
      toast(t('editor.solution.broke', { fault: solution.fault }));
    this.solution = solution;
    this.changed.emit();
  }

  /** The solution is always the shortest win that is known. */
  offerWin(moves: string): void {
    this.editor.offerWin(moves);
    this.review();
  }
}
