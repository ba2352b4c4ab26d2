import { box, fill, hsl, stroke, type Painter } from '../../../art/brush';
import { lookOf, objectPainter, type Look } from '../../../art/maze-art';
import { picture } from '../../../art/picture';
import { isBrushTool } from '../../../editor/tools';
import type { Rules } from '../../../maze/maze';
import { FLOOR_GLYPH, isAllowed, OBJECTS } from '../../../maze/objects';
import { behaviourOf, capitalNameOf } from '../../../messages/describe';
import { t } from '../../../messages/translate';
import { el, setText } from '../../../ui/dom';
import type { Desk } from '../desk';
import { group, rebuilt, setPressed, type Part } from './controls';

const PICTURE_SIZE = 38;

function painterOf(glyph: string, look: Look): Painter {
  if (glyph !== FLOOR_GLYPH) return objectPainter(glyph, look);
  return (brush) => {
    fill(brush, box(6, 6, 88, 88, 12), hsl(look.hue, 20, 12));
    stroke(brush, box(6, 6, 88, 88, 12), hsl(look.hue, 20, 40), 3);
  };
}

function describe(glyph: string, rules: Rules): { name: string; behaviour: string } {
  return {
    name: capitalNameOf(glyph, rules),
    behaviour: behaviourOf(glyph, rules) || t('editor.emptyCell'),
  };
}

/** Every object that the rule set allows, under what the chosen one does. */
export function palette(desk: Desk): Part {
  const [name, key, behaviour] = [el('strong'), el('kbd', { class: 'for-keyboard' }), el('span')];
  let pointedAt: string | null = null;
  const about: Part = {
    element: el('p', { class: 'about' }, name, ' ', key, ' ', behaviour),
    update() {
      const glyph = pointedAt ?? desk.editor.brush;
      const text = describe(glyph, desk.editor.maze.rules);
      setText(name, text.name);
      setText(key, glyph);
      setText(behaviour, text.behaviour);
    },
  };
  const pointAt = (glyph: string | null): void => {
    pointedAt = glyph;
    about.update();
  };

  const swatch = (glyph: string): Part => {
    const { maze } = desk.editor;
    const text = describe(glyph, maze.rules);
    const element = el(
      'button',
      {
        type: 'button',
        class: 'button swatch',
        'aria-label': text.name,
        'aria-description': text.behaviour,
        onpointerenter: (event: PointerEvent) => event.pointerType === 'mouse' && pointAt(glyph),
        onpointerleave: () => pointAt(null),
        onclick: () => {
          desk.editor.chooseBrush(glyph);
          desk.refresh();
        },
      },
      picture(painterOf(glyph, lookOf(maze)), PICTURE_SIZE),
    );
    const update = (): void =>
      setPressed(element, isBrushTool(desk.editor.tool) && desk.editor.brush === glyph);
    return { element, update };
  };

  const swatches = rebuilt(
    'swatches',
    () => JSON.stringify([lookOf(desk.editor.maze), desk.editor.maze.rules, devicePixelRatio]),
    () => {
      const [wall, ...others] = OBJECTS.filter((kind) => isAllowed(kind, desk.editor.maze.rules));
      return [wall.glyph, FLOOR_GLYPH, ...others.map(({ glyph }) => glyph)].map(swatch);
    },
  );
  swatches.element.className = 'scrolls';
  return group('palette', about, swatches);
}
