import type Phaser from 'phaser';
import { objectFrame } from '../../art/maze-art';
import { packedHsl } from '../../art/palette';
import { hueOf } from '../../maze/hue';
import { kindOf, OBJECTS } from '../../maze/objects';
import { middleOf, QUARTERS } from '../../maze/quarters';
import { isExitOpen } from '../../maze/status';
import { MAP_QUARTERS, type MazeWorld } from '../../maze/world';
import { settings } from '../../saves/settings';
import { MAZE_ATLAS } from '../board/board-view';
import type { PanZoom } from '../pan-zoom';
import { stage, type Box } from '../stage';
import type { MapContent } from './map-content';

const BLANK = 0xf2c363;
const TICK = 0x7fd98c;
const UNREVEALED = 0x1c1f28;

function quarterBoxes(world: MazeWorld): (Box & { quarter: number; isRevealed: boolean })[] {
  const middle = middleOf(world);
  return QUARTERS.map((quarter, index) => ({
    quarter,
    isRevealed: (world.counters[MAP_QUARTERS] & quarter) !== 0,
    x: index % 2 ? middle.x : 0,
    y: index < 2 ? 0 : middle.y,
    width: index % 2 ? world.width - middle.x : middle.x,
    height: index < 2 ? middle.y : world.height - middle.y,
  }));
}

/** The map as flat shapes, whose edges can be put on whole pixels at any zoom. All boxes here are in cells. */
export class MapDrawing {
  private readonly graphics: Phaser.GameObjects.Graphics;
  private readonly layers: [colour: number, boxes: Box[]][];
  private readonly ticks: MapContent['ticks'];
  private readonly pictures: { image: Phaser.GameObjects.Image; cells: Box }[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    world: MazeWorld,
    { walls, blanks, objects, fields, ticks }: MapContent,
    private readonly outline: Box,
  ) {
    const stone = (lightness: number): number =>
      settings().highContrast
        ? packedHsl(0, 0, lightness * 1.7 - 14)
        : packedHsl(hueOf(world.maze), 22, lightness);
    const quarters = quarterBoxes(world);
    const hidden = quarters.filter(({ isRevealed }) => !isRevealed);
    this.ticks = ticks;
    this.graphics = scene.add.graphics();
    this.layers = [
      [
        UNREVEALED,
        hidden.map(({ x, y, width, height }) => ({
          x: x + 0.2,
          y: y + 0.2,
          width: width - 0.4,
          height: height - 0.4,
        })),
      ],
      [stone(11), quarters.filter(({ isRevealed }) => isRevealed)],
      [stone(44), walls.map(({ x, y, length }) => ({ x, y, width: length, height: 1 }))],
      [
        stone(27),
        walls
          .filter(({ isFront }) => isFront)
          .map(({ x, y, length }) => ({ x, y: y + 0.82, width: length, height: 0.18 })),
      ],
      [BLANK, blanks.map(({ x, y }) => ({ x: x + 0.14, y: y + 0.72, width: 0.72, height: 0.16 }))],
    ];
    for (const { glyph, isGate, x, y } of fields)
      this.addPicture(objectFrame(glyph, isGate), { x, y, width: 1, height: 1 });
    for (const { glyph, x, y } of objects) {
      this.addPicture(objectFrame(glyph, kindOf(glyph)!.exit && isExitOpen(world)), {
        x,
        y,
        width: 1,
        height: 1,
      });
    }
    // An unrevealed quarter shows the piece that would reveal it.
    for (const { quarter, x, y, width, height } of hidden) {
      const { glyph } = OBJECTS.find(({ mapPiece }) => mapPiece === quarter)!;
      this.addPicture(objectFrame(glyph), {
        x: x + width / 2 - 1,
        y: y + height / 2 - 1,
        width: 2,
        height: 2,
      }).setAlpha(0.45);
    }
  }

  /** No picture is drawn larger than the `tileSize` that it was painted at. */
  draw(framing: PanZoom, tileSize: number): void {
    const { graphics } = this;
    const view = this.scene.cameras.main;
    graphics.clear();
    for (const [colour, boxes] of this.layers) {
      graphics.fillStyle(colour);
      for (const cells of boxes) {
        const { x, y, width, height } = framing.place(cells);
        if (x < view.width && y < view.height && x + width > 0 && y + height > 0)
          graphics.fillRect(x, y, width, Math.max(1, height));
      }
    }
    for (const tick of this.ticks)
      this.drawTick(framing.place({ x: tick.x - 1, y: tick.y - 1, width: 2, height: 2 }));
    const { x, y, width, height } = framing.place(this.outline);
    graphics.lineStyle(Math.round(2.5 * stage.ratio) * 2, 0x000000, 0.6).strokeRect(x, y, width, height);
    graphics.lineStyle(Math.round(stage.ratio) * 2, 0xffffff).strokeRect(x, y, width, height);
    for (const { image, cells } of this.pictures) {
      const box = framing.place(cells);
      const size = Math.min(box.width, tileSize);
      image.setPosition(box.x + box.width / 2, box.y + box.height / 2).setDisplaySize(size, size);
    }
  }

  private drawTick({ x, y, width: size }: Box): void {
    for (const [colour, thickness] of [
      [0x000000, 0.26],
      [TICK, 0.15],
    ]) {
      this.graphics.lineStyle(size * thickness, colour).beginPath();
      this.graphics.moveTo(x + size * 0.1, y + size * 0.55).lineTo(x + size * 0.4, y + size * 0.82);
      this.graphics.lineTo(x + size * 0.92, y + size * 0.18).strokePath();
    }
  }

  private addPicture(frame: string, cells: Box): Phaser.GameObjects.Image {
    const image = this.scene.add.image(0, 0, MAZE_ATLAS, frame);
    this.pictures.push({ image, cells });
    return image;
  }
}
