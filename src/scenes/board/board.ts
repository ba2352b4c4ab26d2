import type Phaser from 'phaser';
import type { Material } from '../../art/material';
import { lookOf } from '../../art/maze-art';
import type { MazeEvent } from '../../maze/events';
import type { Point, ShieldNumber } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { Signal } from '../../platform/signal';
import { playSound } from '../../platform/sound';
import { isMotionReduced, settings } from '../../saves/settings';
import { stage, type Box } from '../stage';
import { BoardView, MOVING_DEPTH } from './board-view';
import { MazeCamera } from './camera';
import { choreograph, rewindCues, type Cue } from './choreography';
import { Effects } from './effects';
import { Flourishes } from './flourishes';
import { Lull } from './lull';
import { Playback, type Performer } from './playback';
import { poseOf } from './poses';
import { Shown } from './shown';

const SPEEDS = { slow: 0.55, normal: 1, fast: 1.8 } as const;
const REDUCED_MOTION_HASTE = 2;
/** Time to take in a maze as it is written, before its opening fall. */
const OPENING_PAUSE_MS = 1100;
const OPENING = 'opening';
/** Beyond these a move is shown at once: nobody could follow it, and the page must stay responsive. */
const MOST_EVENTS_ANIMATED = 6000;
const MOST_GLIDES = 500;

/** A maze on the canvas. It reads the world and animates events, and never changes the rules' state. */
export class Board implements Performer {
  readonly shown: Shown;
  readonly view: BoardView;
  readonly camera: MazeCamera;
  readonly effects: Effects;
  readonly playback = new Playback(this);
  /** The scale or the look has changed: anything drawn on the board must be drawn again. */
  readonly restyled = new Signal();
  /** Multiplies the animation speed, as a replay does. */
  haste = 1;
  private readonly flourishes: Flourishes;
  private readonly lull = new Lull();
  private openingCells: Point[] = [];
  private readonly movers = new Map<Cue, Phaser.GameObjects.Image>();
  /** The hidden image of a cue that has ended. The next takes it, which spares each step making and destroying one. */
  private spareMover: Phaser.GameObjects.Image | null = null;

  constructor(
    scene: Phaser.Scene,
    private readonly world: MazeWorld,
    private readonly material?: Material,
  ) {
    this.shown = new Shown(world);
    this.view = new BoardView(scene, this.shown, world.width);
    this.camera = new MazeCamera(scene.cameras.main, world, world.maze.rooms);
    this.effects = new Effects(scene, this.view);
    this.flourishes = new Flourishes(world, this.shown, this.effects, this.camera);
  }

  get isAnimating(): boolean {
    return this.playback.isPlaying || this.camera.isMoving || this.view.isFading;
  }

  layout(area: Box): void {
    const isFirst = this.camera.tileSize === 0;
    this.camera.fit(area);
    if (isFirst) {
      this.trackShields();
      this.camera.frame(OPENING, this.openingCells);
      this.camera.jump();
    }
    const look = { ...lookOf(this.world.maze), material: this.material };
    if (!this.view.needsRestyle(look, this.camera.tileSize)) return;
    this.movers.clear();
    this.spareMover = null;
    this.view.restyle(look, this.camera.tileSize);
    this.restyled.emit();
  }

  /** Animates one move's events, after any that are still to be shown. */
  animate(events: readonly MazeEvent[], delayMs = 0): void {
    this.endOpening();
    this.lull.noteMove();
    if (events.length > MOST_EVENTS_ANIMATED) return this.showAtOnce(events);
    const cues = choreograph(events, (word) => this.world.words[word].cells.length);
    for (const cue of cues) cue.start += delayMs;
    this.playback.add(cues);
    stage.requestFrame();
  }

  /** Animates the opening fall after a pause. The camera starts on it, if that is needed to see it all. */
  open(events: readonly MazeEvent[]): void {
    this.animate(events, OPENING_PAUSE_MS);
    if (events.length > MOST_EVENTS_ANIMATED) return;
    this.openingCells = events.flatMap((event) => ('cell' in event ? [pointOf(this.world, event.cell)] : []));
  }

  /** Shows the world as it is now, dropping whatever was still to be shown. */
  catchUp(): void {
    this.playback.skip();
    this.shown.catchUp();
    this.trackShields();
    stage.requestFrame();
  }

  /** Catches up after an undo, gliding things back from where they `were` (cells by entity). */
  rewind(were: Int32Array): void {
    this.catchUp();
    const glides = rewindCues(were, this.world);
    if (glides.length <= MOST_GLIDES) this.playback.add(glides);
  }

  tick(elapsedMs: number): void {
    const speed = SPEEDS[settings().speed] * this.haste * (isMotionReduced() ? REDUCED_MOTION_HASTE : 1);
    this.playback.advance(elapsedMs * speed);
    if (!this.playback.isPlaying) this.endOpening();
    this.camera.tick(elapsedMs);
    this.view.draw(this.camera.cellsInSight, elapsedMs);
    if (this.lull.tick(elapsedMs)) this.view.prepare();
  }

  /** Pans back to the active shield's own view. */
  followShield(): void {
    this.camera.follow(String(this.shown.active));
  }

  begin(cue: Cue, isHurried: boolean): void {
    const { event } = cue;
    this.shown.begin(cue);
    if (cue.isRewind) return;
    if (event.type === 'activated') this.followShield();
    if (event.type === 'moved' && kindOf(event.glyph)!.shield) {
      const to = pointOf(this.world, event.to);
      this.camera.track(event.glyph, to, event.motion === 'teleport');
    }
    if (!isHurried) this.flourishes.onBegin(cue);
  }

  pose(cue: Cue, progress: number): void {
    const pose = poseOf(cue, progress, this.world);
    if (!pose) return;
    const frame = this.shown.frameOf(pose.glyph, -1)!;
    const image = this.movers.get(cue) ?? this.takeMover(frame, pose);
    if (image.frame.name !== frame) image.setFrame(frame);
    this.movers.set(cue, image.setScale(pose.scaleX, pose.scaleY));
    this.view.place(image, pose.x, pose.y);
  }

  finish(cue: Cue, isHurried: boolean): void {
    const image = this.movers.get(cue);
    if (image) this.releaseMover(image);
    this.movers.delete(cue);
    this.shown.finish(cue);
    if (!isHurried) this.flourishes.onFinish(cue);
  }

  private takeMover(frame: string, at: Point): Phaser.GameObjects.Image {
    // A new image lies above the others that are moving, and the spare one might not.
    const spare = this.movers.size === 0 ? this.spareMover : null;
    if (!spare) return this.view.image(frame, at, MOVING_DEPTH);
    this.spareMover = null;
    return spare.setVisible(true);
  }

  private releaseMover(image: Phaser.GameObjects.Image): void {
    if (this.spareMover) this.view.discard(image);
    else this.spareMover = image.setVisible(false);
  }

  private showAtOnce(events: readonly MazeEvent[]): void {
    this.playback.skip();
    for (const event of events) {
      const cue = { event, start: 0, duration: 0 };
      this.shown.begin(cue);
      this.shown.finish(cue);
    }
    this.trackShields();
    playSound('landing');
    stage.requestFrame();
  }

  private endOpening(): void {
    if (this.openingCells.length === 0) return;
    this.openingCells = [];
    this.camera.forget(OPENING);
    this.followShield();
  }

  private trackShields(): void {
    for (const shield of [1, 2] as ShieldNumber[]) {
      const cell = this.shown.glyphs.indexOf(String(shield));
      if (cell >= 0) this.camera.track(String(shield), pointOf(this.world, cell));
    }
    this.followShield();
  }
}
