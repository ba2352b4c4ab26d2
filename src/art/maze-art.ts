import type { Maze } from '../maze/maze';
import { kindOf, OBJECTS, type ObjectKind } from '../maze/objects';
import { ruleSetOf } from '../maze/rule-sets';
import { settings } from '../saves/settings';
import { paintArrows } from './arrows';
import { isolated, type Brush, type Painter } from './brush';
import { CREATURES } from './creatures';
import {
  paintBlank,
  paintBlankCorners,
  paintExit,
  paintField,
  paintMapPiece,
  paintMask,
  paintMeetingPlace,
  paintTeleport,
  paintWallSwitch,
} from './fixtures';
import { paintLetter } from './letters';
import { hueOf } from '../maze/hue';
import { paintShield, SHIELD_SHAPE } from './shields';
import { faceOffset } from './silhouettes';
import { SPARKS } from './sparks';
import { paintLoneWall, terrainPainters, type Stone } from './terrain';

/** Everything that decides how a maze's objects look. */
export interface Look extends Stone {
  arrows: boolean;
  /** Fish, chickens, bombs and dolls instead of letters. */
  pictures: boolean;
}

export function lookOf(maze: Pick<Maze, 'hue' | 'title' | 'rules'>): Look {
  const { arrows, highContrast, xorLetters } = settings();
  return { hue: hueOf(maze), highContrast, arrows, pictures: ruleSetOf(maze).hasCreatures && !xorLetters };
}

function paintCreature(brush: Brush, kind: ObjectKind, arrows: boolean): void {
  isolated(brush, () => {
    const [x, y] = arrows ? faceOffset(kind) : [0, 0];
    const scale = arrows ? 0.82 : 0.95;
    brush.translate(50 + x * 1.2, 50 + y);
    brush.scale(scale, scale);
    brush.translate(-50, -50);
    CREATURES[kind.xorName!](brush);
  });
  if (arrows) paintArrows(brush, kind, faceOffset(kind));
}

/** `isAltered` gives an object's other state: a shield that waits, an open exit, a field that is a word's gate. */
export function objectPainter(glyph: string, look: Look, isAltered = false): Painter {
  const kind = kindOf(glyph)!;
  return (brush) => {
    if (kind.wall) paintLoneWall(brush, look);
    else if (kind.shield) paintShield(brush, kind.shield, !isAltered);
    else if (kind.filter) paintField(brush, kind.filter, isAltered);
    else if (kind.mask) paintMask(brush);
    else if (kind.mapPiece) paintMapPiece(brush, kind.mapPiece);
    else if (kind.teleport) paintTeleport(brush);
    else if (kind.exit) paintExit(brush, isAltered);
    else if (kind.wallSwitch) paintWallSwitch(brush, glyph);
    else if (look.pictures && kind.xorName) paintCreature(brush, kind, look.arrows);
    else paintLetter(brush, kind, look.arrows);
  };
}

export function objectFrame(glyph: string, isAltered = false): string {
  return isAltered ? `${glyph} altered` : glyph;
}

export const FLOOR_MARKS = {
  blank: (brush) => paintBlank(brush, false),
  corners: paintBlankCorners,
  solved: (brush) => paintBlank(brush, true),
  meeting: (brush) => paintMeetingPlace(brush, SHIELD_SHAPE),
} satisfies Record<string, Painter>;

/** Every frame of the maze's atlas. */
export function mazePainters(look: Look): Map<string, Painter> {
  const altered = OBJECTS.filter((kind) => kind.shield ?? kind.filter ?? kind.exit);
  return new Map([
    ...terrainPainters(look),
    ...OBJECTS.map(({ glyph }) => [objectFrame(glyph), objectPainter(glyph, look)] as const),
    ...altered.map(({ glyph }) => [objectFrame(glyph, true), objectPainter(glyph, look, true)] as const),
    ...Object.entries(FLOOR_MARKS),
    ...Object.entries(SPARKS),
  ]);
}
