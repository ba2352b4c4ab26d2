import './map.css';
import { ZoomIn, ZoomOut } from 'lucide';
import type Phaser from 'phaser';
import { objectFrame } from '../../art/maze-art';
import { hueOf, packedHsl } from '../../art/palette';
import { counted, nameOf } from '../../maze/describe';
import { OBJECTS, kindOf } from '../../maze/objects';
import { middleOf, QUARTERS } from '../../maze/quarters';
import { isExitOpen } from '../../maze/status';
import { MAP_QUARTERS, type MazeWorld } from '../../maze/world';
import type { InputContext } from '../../platform/input/context';
import { MAP } from '../../platform/input/contexts/maze';
import { watchGestures, type Offset } from '../../platform/input/gestures';
import { settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { HEADING_STEPS, isHeading } from '../../ui/focus';
import { MAZE_ATLAS } from '../board/board-view';
import type { MazeCamera } from '../board/camera';
import { borrowedKeys } from '../maze/keys';
import { holdButton } from '../maze/touch-pad';
import { Screen } from '../screen';
import type { Snapshot } from '../snapshot';
import { stage, type Box } from '../stage';
import { mapContent, type MapContent } from './map-content';
import { PanZoom } from './pan-zoom';

const ZOOM_STEP = 1.3;
const PAN_CSS_PIXELS = 90;
const GOLD = 0xf2c363;

export class MapScreen extends Screen {
  private readonly content: MapContent;
  private readonly framing: PanZoom;
  /** The maze camera's view, in cells. */
  private readonly outline: Box;
  private readonly area = el('div', { class: 'board', tabindex: -1, role: 'application' });
  private graphics!: Phaser.GameObjects.Graphics;
  private pictures: { image: Phaser.GameObjects.Image; cells: Box }[] = [];

  constructor(
    private readonly world: MazeWorld,
    private readonly mazeCamera: MazeCamera,
  ) {
    super('map');
    this.content = mapContent(world);
    const { x, y, width, height } = mazeCamera.view;
    const [left, top] = [Math.max(0, x), Math.max(0, y)];
    this.outline = {
      x: left,
      y: top,
      width: Math.min(width, world.width),
      height: Math.min(height, world.height),
    };
    this.framing = new PanZoom(world, { x: x + width / 2, y: y + height / 2 });
  }

  override get context(): InputContext {
    return { ...MAP, ...borrowedKeys('up', 'down', 'left', 'right', 'map') };
  }

  override get isAnimating(): boolean {
    return this.framing.isMoving;
  }

  create(): void {
    const { world, content, framing } = this;
    const held = QUARTERS.filter((quarter) => world.counters[MAP_QUARTERS] & quarter).length;
    const shows = world.isXor ? 'walls, masks and exits' : 'walls, exits and the blanks of unsolved words';
    this.area.ariaLabel = `Map, showing ${content.objects.map(({ glyph, x, y }) => `${nameOf(glyph, world.maze.rules)} at ${x}, ${y}`).join('; ') || 'no exit'}; and ${counted(content.blanks.length, 'blank')}.`;
    this.root.append(
      this.area,
      el(
        'div',
        { class: 'map-bar' },
        el(
          'div',
          {},
          el('h1', {}, `Map: ${held} of 4 pieces`),
          el('p', { class: 'muted' }, `It shows ${shows}. Your view is outlined.`),
        ),
        holdButton(this, 'zoomOut', { label: 'Zoom out', icon: ZoomOut, binding: MAP.zoomOut }),
        holdButton(this, 'zoomIn', { label: 'Zoom in', icon: ZoomIn, binding: MAP.zoomIn }),
        button({ label: 'Back', look: 'primary', binding: this.context.map, onPress: () => this.goBack() }),
      ),
    );
    const onCanvas = ({ x, y }: Offset, sign = 1): Offset => ({
      x: x * stage.ratio * sign,
      y: y * stage.ratio * sign,
    });
    watchGestures(this.area, {
      drag(by) {
        framing.pan(onCanvas(by, -1));
        framing.arrive();
        stage.requestFrame();
      },
      zoom(factor, around) {
        framing.zoom(factor, onCanvas(around));
        stage.requestFrame();
      },
    });

    this.graphics = this.add.graphics();
    const picture = (frame: string, cells: Box, alpha = 1): (typeof this.pictures)[number] => ({
      image: this.add.image(0, 0, MAZE_ATLAS, frame).setAlpha(alpha),
      cells,
    });
    this.pictures = [
      ...content.objects.map(({ glyph, x, y }) =>
        picture(objectFrame(glyph, kindOf(glyph)!.exit && isExitOpen(world)), { x, y, width: 1, height: 1 }),
      ),
      ...this.quarters(false).map(({ quarter, x, y, width, height }) => {
        const piece = OBJECTS.find(({ mapPiece }) => mapPiece === quarter)!;
        return picture(
          objectFrame(piece.glyph),
          { x: x + width / 2 - 1, y: y + height / 2 - 1, width: 2, height: 2 },
          0.45,
        );
      }),
    ];
  }

  override layout(): void {
    const box = stage.boxOf(this.area);
    this.cameras.main.setViewport(box.x, box.y, box.width, box.height);
    this.framing.fit(box, this.mazeCamera.tileSize);
  }

  override onTop(): void {
    this.area.focus();
  }

  override onAction(action: string): void {
    if (isHeading(action)) {
      const { x, y } = HEADING_STEPS[action];
      this.framing.pan({ x: x * PAN_CSS_PIXELS * stage.ratio, y: y * PAN_CSS_PIXELS * stage.ratio });
    } else if (action === 'zoomIn' || action === 'zoomOut') {
      this.framing.zoom(action === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
    } else {
      super.onAction(action === 'map' ? 'back' : action);
    }
    stage.requestFrame();
  }

  override inspect(): Partial<Snapshot> {
    const { scale, centre } = this.framing.shown;
    return { mapZoom: scale / this.mazeCamera.tileSize, mapCentre: centre };
  }

  protected override tick(elapsedMs: number): void {
    this.framing.tick(elapsedMs);
    this.drawShapes();
    for (const { image, cells } of this.pictures) {
      const { x, y, width, height } = this.framing.place(cells);
      const size = Math.min(width, this.mazeCamera.tileSize);
      image.setPosition(x + width / 2, y + height / 2).setDisplaySize(size, size);
    }
  }

  private quarters(revealed: boolean): (Box & { quarter: number })[] {
    const { world } = this;
    const middle = middleOf(world);
    return QUARTERS.map((quarter, index) => ({
      quarter,
      x: index % 2 ? middle.x : 0,
      y: index < 2 ? 0 : middle.y,
      width: index % 2 ? world.width - middle.x : middle.x,
      height: index < 2 ? middle.y : world.height - middle.y,
    })).filter(({ quarter }) => ((world.counters[MAP_QUARTERS] & quarter) !== 0) === revealed);
  }

  private drawShapes(): void {
    const { graphics, framing, content } = this;
    const { width: viewWidth, height: viewHeight } = this.cameras.main;
    const paint = (colour: number, shapes: readonly Box[]): void => {
      graphics.fillStyle(colour);
      for (const cells of shapes) {
        const { x, y, width, height } = framing.place(cells);
        if (x < viewWidth && y < viewHeight && x + width > 0 && y + height > 0)
          graphics.fillRect(x, y, width, Math.max(1, height));
      }
    };
    const { highContrast } = settings();
    const stone = (lightness: number): number =>
      highContrast ? packedHsl(0, 0, lightness * 1.7 - 14) : packedHsl(hueOf(this.world.maze), 22, lightness);

    graphics.clear();
    paint(
      0x1c1f28,
      this.quarters(false).map(({ x, y, width, height }) => ({
        x: x + 0.2,
        y: y + 0.2,
        width: width - 0.4,
        height: height - 0.4,
      })),
    );
    paint(stone(11), this.quarters(true));
    paint(
      stone(44),
      content.walls.map(({ x, y, length }) => ({ x, y, width: length, height: 1 })),
    );
    paint(
      stone(27),
      content.walls
        .filter(({ isFront }) => isFront)
        .map(({ x, y, length }) => ({ x, y: y + 0.82, width: length, height: 0.18 })),
    );
    paint(
      GOLD,
      content.blanks.map(({ x, y }) => ({ x: x + 0.14, y: y + 0.72, width: 0.72, height: 0.16 })),
    );
    const { x, y, width, height } = framing.place(this.outline);
    graphics.lineStyle(Math.round(2.5 * stage.ratio) * 2, 0x000000, 0.6).strokeRect(x, y, width, height);
    graphics.lineStyle(Math.round(stage.ratio) * 2, 0xffffff).strokeRect(x, y, width, height);
  }
}
