import './map.css';
import { ZoomIn, ZoomOut } from 'lucide';
import { QUARTERS } from '../../maze/quarters';
import { MAP_QUARTERS, type MazeWorld } from '../../maze/world';
import { nameOf } from '../../messages/describe';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { MAP } from '../../platform/input/contexts/maze';
import { watchGestures, type Offset } from '../../platform/input/gestures';
import { settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { HEADING_STEPS, isHeading } from '../../ui/focus';
import { holdButton } from '../../ui/hold-button';
import type { MazeCamera } from '../board/camera';
import { keysFor } from '../maze/keys';
import { PanZoom } from '../pan-zoom';
import { SceneScreen } from '../scene-screen';
import type { Snapshot } from '../snapshot';
import { stage, type Box } from '../stage';
import { mapContent, type MapContent } from './map-content';
import { MapDrawing } from './map-drawing';

const ZOOM_STEP = 1.3;
const PAN_CSS_PIXELS = 90;

export class MapScreen extends SceneScreen {
  private readonly content: MapContent;
  private readonly framing: PanZoom;
  /** The maze camera's view, in cells. */
  private readonly outline: Box;
  private readonly area = el('div', { class: 'board', tabindex: -1, role: 'application' });
  private drawing!: MapDrawing;

  constructor(
    private readonly world: MazeWorld,
    private readonly mazeCamera: MazeCamera,
  ) {
    super('map');
    this.content = mapContent(world, settings().bareMap);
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
    return keysFor('map');
  }

  override get isAnimating(): boolean {
    return this.framing.isMoving;
  }

  create(): void {
    const { world, content, framing } = this;
    const held = QUARTERS.filter((quarter) => world.counters[MAP_QUARTERS] & quarter).length;
    const objects = content.objects.map(({ glyph, x, y }) =>
      t('play.map.object', { name: nameOf(glyph, world.maze.rules), x, y }),
    );
    this.area.ariaLabel = t('play.map.label', {
      count: objects.length,
      objects: objects.join('; '),
      blanks: content.blanks.length,
    });
    this.root.append(
      this.area,
      el(
        'div',
        { class: 'map-bar' },
        el(
          'div',
          {},
          el('h1', {}, t('play.map.heading', { pieces: held })),
          el(
            'p',
            { class: 'muted' },
            t(world.ruleSet.mapShowsMasks ? 'play.map.showsMasks' : 'play.map.showsBlanks'),
          ),
        ),
        holdButton(this, 'zoomOut', { label: t('play.map.zoomOut'), icon: ZoomOut, binding: MAP.zoomOut }),
        holdButton(this, 'zoomIn', { label: t('play.map.zoomIn'), icon: ZoomIn, binding: MAP.zoomIn }),
        button({
          label: t('play.back'),
          look: 'primary',
          binding: this.context.map,
          onPress: () => this.goBack(),
        }),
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

    this.drawing = new MapDrawing(this.scene, world, content, this.outline);
  }

  override layout(): void {
    const box = stage.boxOf(this.area);
    this.scene.cameras.main.setViewport(box.x, box.y, box.width, box.height);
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
    this.drawing.draw(this.framing, this.mazeCamera.tileSize);
  }
}
