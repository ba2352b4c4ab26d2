import type Phaser from 'phaser';
import { areaOfWord, keptInside, offset, shifted, type Area } from '../../../editor/area';
import { sizeOf } from '../../../editor/grid';
import { areaOfRegion, REGION_KINDS, type RegionKind } from '../../../editor/regions';
import type { Point } from '../../../maze/maze';
import { kindOf } from '../../../maze/objects';
import { middleOf } from '../../../maze/quarters';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import type { Placing } from './sheet';

const WHITE = 0xffffff;
const GOLD = 0xf2c363;
const RED = 0xff5a48;
const BLUE = 0x7cc4ff;
/** The headings in the Maze tab have the same colours. */
const REGION_COLOURS: Record<RegionKind, number> = { tips: 0x7fe0b0, rooms: 0xd5a6ff };

/** What is drawn over the maze: words and their gates, tips, rooms, problems, the selection and the cursor. */
export function drawMarkings(graphics: Phaser.GameObjects.Graphics, desk: Desk, placing: Placing): void {
  const { editor, problems, tab } = desk;
  const { maze } = editor;
  const { scale } = placing;
  const hair = Math.round(stage.ratio);
  const at = ({ x, y }: Point, into = 0): [number, number] => [
    placing.x + (x + into) * scale,
    placing.y + (y + into) * scale,
  ];
  const outline = (area: Point & Partial<Area>, colour: number, wash = 0): void => {
    const rectangle = [...at(area), (area.width ?? 1) * scale, (area.height ?? 1) * scale] as const;
    if (wash > 0) graphics.fillStyle(colour, wash).fillRect(...rectangle);
    graphics.lineStyle(hair * 4, 0, 0.55).strokeRect(...rectangle);
    graphics.lineStyle(hair * 2, colour).strokeRect(...rectangle);
  };
  graphics.clear();

  // The quarters matter when a map piece is being placed, since each hides the blanks of its own until it is collected.
  const size = sizeOf(maze);
  if (tab === 'words' || kindOf(editor.brush)?.mapPiece) {
    const middle = middleOf(size);
    graphics.fillStyle(WHITE, 0.22);
    graphics.fillRect(...at({ x: middle.x, y: 0 }), hair, size.height * scale);
    graphics.fillRect(...at({ x: 0, y: middle.y }), size.width * scale, hair);
  }
  if (tab === 'maze' || editor.tool === 'select') {
    for (const [depth, kind] of REGION_KINDS.entries()) {
      // Each kind has its own inset, since a tip often has the same cells as a room.
      const inset = (REGION_KINDS.length - depth) * 0.08;
      for (const area of maze[kind].map(areaOfRegion)) {
        const size = { width: area.width - 2 * inset, height: area.height - 2 * inset };
        outline({ ...shifted(area, { x: inset, y: inset }), ...size }, REGION_COLOURS[kind], 0.06);
      }
    }
  }

  maze.words.forEach((word, index) => {
    const isChosen = index === editor.word;
    const area = areaOfWord(word);
    for (const gate of word.opens) {
      graphics.lineStyle(hair * 2, GOLD, isChosen ? 0.9 : 0.25);
      // From edge to edge, so that the line hides neither the letter nor the field.
      const from = keptInside(area, gate);
      const by = offset(from, gate);
      const half = 0.5 / Math.max(1, Math.abs(by.x), Math.abs(by.y));
      const along = (share: number): [number, number] =>
        at(shifted(from, { x: by.x * share, y: by.y * share }), 0.5);
      graphics.lineBetween(...along(half), ...along(1 - half));
      if (isChosen) outline(gate, GOLD);
    }
    if (isChosen) outline(area, GOLD, 0.1);
  });

  for (const { cell } of problems) {
    if (!cell) continue;
    outline(cell, RED, 0.25);
    // An exclamation mark, so that the meaning does not rest on red alone.
    const [x, y] = at({ x: cell.x + 1, y: cell.y });
    const unit = Math.max(hair, Math.min(hair * 2, Math.round(scale / 20)));
    graphics.fillStyle(RED).fillRect(x - unit * 5, y - unit * 3, unit * 8, unit * 10);
    graphics.fillStyle(0).fillRect(x - unit * 2, y - unit * 2, unit * 2, unit * 5);
    graphics.fillRect(x - unit * 2, y + unit * 4, unit * 2, unit * 2);
  }

  if (desk.highlight && tab === 'maze') outline(desk.highlight, WHITE, 0.2);
  if (editor.selection.area) outline(editor.selection.area, BLUE, 0.16);
  outline(desk.aim, WHITE);
}
