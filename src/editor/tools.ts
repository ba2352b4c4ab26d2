import type { Point } from '../maze/maze';
import { FLOOR_GLYPH, kindOf } from '../maze/objects';
import { areaBetween, cellsOf, contains, lineBetween, offset, samePoint, shifted } from './area';
import { isForceField, paint, regionAt } from './grid';
import type { Editable, Selection } from './selection';
import { toggleGate, wordAt, wordBetween } from './words';

export const TOOLS = ['paint', 'rectangle', 'fill', 'erase', 'select', 'word', 'pan'] as const;
export type Tool = (typeof TOOLS)[number];

/** What a tool works on. */
export interface Workpiece extends Editable {
  readonly selection: Selection;
  readonly brush: string;
  word: number;
}

/** What a tool does between a press and its release. The draft shows the result all the while. */
export interface Stroke {
  /** True if it needs a second cell to mean much. */
  isShape?: boolean;
  drag?(to: Point): void;
  end?(): void;
  cancel?(): void;
}

export function isBrushTool(tool: Tool): boolean {
  return tool === 'paint' || tool === 'rectangle' || tool === 'fill';
}

function freehand(editor: Workpiece, glyph: string): Stroke {
  const before = editor.maze;
  let last = editor.cursor;
  const drag = (to: Point): void => {
    // A shield is carried along, and harms nothing on the way.
    if (kindOf(glyph)?.shield) editor.edit(paint(before, [to], glyph));
    else editor.edit(paint(editor.maze, lineBetween(last, to), glyph));
    last = to;
  };
  drag(last);
  return { drag };
}

function rectangle(editor: Workpiece): Stroke {
  const { maze, cursor: from, brush } = editor;
  const drag = (to: Point): void => editor.edit(paint(maze, cellsOf(areaBetween(from, to)), brush));
  drag(from);
  return { drag, isShape: true };
}

function fill(editor: Workpiece): Stroke {
  editor.edit(paint(editor.maze, regionAt(editor.maze, editor.cursor), editor.brush));
  return {};
}

/** Dragging from inside the selection moves it. */
function select({ selection, cursor: from }: Workpiece): Stroke {
  const { area } = selection;
  const isMoving = area !== null && contains(area, from);
  if (!isMoving) selection.select(from, from);
  return {
    isShape: true,
    drag: (to) => (isMoving ? selection.moveTo(shifted(area, offset(from, to))) : selection.select(from, to)),
    cancel: () => selection.drop(),
  };
}

/** A drag draws blanks. A tap links a force field to the chosen word, chooses a word, or lets go of one. */
function word(editor: Workpiece): Stroke {
  const { maze, cursor: from, word: chosen } = editor;
  const isGate = chosen >= 0 && isForceField(maze, from);
  const tapped = wordAt(maze, from, chosen);
  let hasDrawn = false;
  const draw = (to: Point): void => {
    hasDrawn = true;
    editor.edit({ ...maze, words: [...maze.words, wordBetween(maze, from, to)] });
    editor.word = maze.words.length;
  };
  return {
    isShape: !isGate && tapped < 0,
    drag(to) {
      if (hasDrawn || !samePoint(from, to)) draw(to);
    },
    end() {
      if (hasDrawn) return;
      if (isGate) editor.edit(toggleGate(maze, chosen, from));
      else if (tapped >= 0 || chosen >= 0) editor.word = tapped;
      else draw(from);
    },
  };
}

const STROKES: Record<Tool, (editor: Workpiece) => Stroke> = {
  paint: (editor) => freehand(editor, editor.brush),
  erase: (editor) => freehand(editor, FLOOR_GLYPH),
  rectangle,
  fill,
  select,
  word,
  pan: () => ({}),
};

export function beginStroke(editor: Workpiece, tool: Tool): Stroke {
  return STROKES[tool](editor);
}
