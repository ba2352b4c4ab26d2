import type Phaser from 'phaser';
import { holdBack } from '../platform/address';
import { endKeyRun } from '../platform/input/key-run';
import { repeater } from '../platform/input/repeater';
import { spendTap } from '../platform/input/tap-guard';
import { Signal } from '../platform/signal';
import { dropOldToasts } from '../ui/messages';
import type { StagedScreen } from './staged-screen';

const FRAME_MS = 1000 / 60;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The canvas, and the stack of open screens. It draws only while something changes. */
class Stage {
  /** Device pixels to a CSS pixel. Everything on the canvas is placed in device pixels. */
  ratio = 1;
  width = 1;
  height = 1;
  framesDrawn = 0;
  /** Goes up, before a layout, when canvases have lost their pixels. Copies made from them must be made again. */
  graphicsResets = 0;
  /** Null until Phaser has arrived. Screens that are only HTML do not wait for it. */
  game: Phaser.Game | null = null;
  readonly frameDrawn = new Signal();
  /** The screen with the address first, and the one that takes input last. */
  readonly screens: StagedScreen[] = [];
  private readonly focusBeneath = new WeakMap<StagedScreen, Element | null>();
  private wakeRequest = 0;
  private isFrameWanted = false;

  get top(): StagedScreen | undefined {
    return this.screens.at(-1);
  }

  get isFramePending(): boolean {
    return this.isFrameWanted && !document.hidden;
  }

  /** The top screen, and those that show through it. */
  get visible(): StagedScreen[] {
    return this.screens.slice(
      Math.max(
        0,
        this.screens.findLastIndex((screen) => !screen.isOverlay),
      ),
    );
  }

  watchWindow(): void {
    addEventListener('resize', () => this.fitWindow());
    this.watchPixelRatio();
  }

  /** Takes over the size and the frames of a game that has just started. */
  adopt(game: Phaser.Game): void {
    this.game = game;
    game.events.on('prestep', () => (this.isFrameWanted = false));
    game.events.on('postrender', () => this.afterFrame());
    this.fitWindow();
  }

  /** Closes every screen and opens this one. */
  show(screen: StagedScreen): void {
    endKeyRun();
    while (this.screens.length > 0) this.closeTop();
    this.open(screen);
    document.title = screen.title ? `${screen.title} · XorGramana` : 'XorGramana';
  }

  /** Opens a screen above the others. */
  push(screen: StagedScreen): void {
    this.focusBeneath.set(screen, document.activeElement);
    this.top?.onCovered();
    holdBack();
    this.open(screen);
  }

  /** Closes the top screen, unless it is the only one. */
  pop(): boolean {
    if (this.screens.length < 2) return false;
    const focused = this.focusBeneath.get(this.top!);
    this.closeTop();
    this.restack();
    if (this.screens.length > 1) holdBack();
    this.layout();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    this.top!.onTop();
    return true;
  }

  /** Closes `screen`, and any above it. */
  close(screen: StagedScreen): void {
    while (this.screens.includes(screen) && this.pop());
  }

  /** Call after changing anything on the canvas from outside a frame. */
  requestFrame(): void {
    this.isFrameWanted = true;
    if (this.game?.loop.running || this.wakeRequest !== 0) return;
    this.wakeRequest = requestAnimationFrame(() => {
      this.wakeRequest = 0;
      this.wake();
    });
  }

  /** Where an element lies on the canvas, in whole device pixels. */
  boxOf(element: Element): Box {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [x, y, endX, endY] = [left, top, right, bottom].map((edge) => Math.round(edge * this.ratio));
    return { x, y, width: Math.max(1, endX - x), height: Math.max(1, endY - y) };
  }

  layout(): void {
    for (const screen of this.visible) screen.layout();
    this.requestFrame();
  }

  private open(screen: StagedScreen): void {
    dropOldToasts();
    this.screens.push(screen);
    document.getElementById('screens')!.append(screen.root);
    screen.mount();
    this.restack();
    screen.layout();
    screen.onTop();
    this.requestFrame();
    screen.onOpened();
  }

  private closeTop(): void {
    this.screens.pop()!.dispose();
  }

  private restack(): void {
    repeater.stop();
    spendTap();
    const { visible, top } = this;
    for (const screen of this.screens) {
      screen.root.inert = screen !== top;
      screen.setVisible(visible.includes(screen));
    }
  }

  private wake(): void {
    if (!this.game) {
      // The browser draws this frame alone.
      this.isFrameWanted = false;
      return this.afterFrame();
    }
    // Waking draws at once. Counting one frame as passed makes that first picture show the change.
    this.game.loop.lastTime = performance.now() - FRAME_MS;
    this.game.loop.wake();
  }

  private afterFrame(): void {
    this.framesDrawn++;
    this.frameDrawn.emit();
    if (!this.isFrameWanted && !this.visible.some((screen) => screen.isAnimating)) this.game?.loop.sleep();
  }

  private fitWindow(): void {
    this.ratio = devicePixelRatio;
    this.width = Math.max(1, Math.round(innerWidth * this.ratio));
    this.height = Math.max(1, Math.round(innerHeight * this.ratio));
    this.game?.scale.resize(this.width, this.height);
    this.game?.scale.setZoom(1 / this.ratio);
    this.layout();
  }

  /** Moving the window to another monitor changes the ratio without a resize. */
  private watchPixelRatio(): void {
    this.fitWindow();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', () => this.watchPixelRatio(), { once: true });
  }
}

export const stage = new Stage();
