import { tOverScreen } from '../messages/languages';
import { leaveTo, type Arrival } from '../platform/address';
import { toggleFullScreen } from '../platform/fullscreen';
import type { InputContext } from '../platform/input/context';
import { BUTTONS } from '../platform/input/contexts/common';
import { playSound } from '../platform/sound';
import { el } from '../ui/dom';
import { focusFirst, isHeading, moveFocus } from '../ui/focus';
import { toast } from '../ui/messages';
import type { Snapshot } from './snapshot';
import { stage } from './stage';
import type { StagedScreen } from './staged-screen';

/** A screen of HTML, made each time that it opens. One that also draws on the canvas is a `SceneScreen`. */
export abstract class Screen implements StagedScreen {
  /** Covers the window, above the canvas. */
  readonly root: HTMLElement;
  /** True for a screen that lets the one beneath show through. */
  readonly isOverlay: boolean = false;
  /** The page's title while this screen has the address. */
  title = '';
  private readonly closing = new AbortController();

  /** `screenName` is what `inspect()` calls it, and gives `root` the class `NAME-screen`. */
  constructor(readonly screenName: string) {
    this.root = el('div', { class: `screen ${screenName}-screen`, tabindex: -1 });
  }

  get context(): InputContext {
    return BUTTONS;
  }

  get acceptsRepeat(): boolean {
    return true;
  }

  /** Frames are drawn only while this is true for a screen on show, and once after `stage.requestFrame()`. */
  get isAnimating(): boolean {
    return false;
  }

  /** True while the screen is animating or waiting for something. */
  get isBusy(): boolean {
    return this.isAnimating;
  }

  /** Aborted when the screen closes: pass it to `addEventListener` and `fetch`. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** What brings the screen back as it is now, when a change of language opens its address again. Null if nothing can. */
  get returnTicket(): Arrival | null {
    return {};
  }

  /** For a screen with no `returnTicket`: puts a copy of itself in its place, in the page's new language, if it can. */
  remake(): void {}

  /** Makes the HTML and any game objects. `root` is already on the page. */
  abstract create(): void;

  /** Called after `create`, and whenever the window, its pixel ratio or the settings change. */
  layout(): void {}

  /** Called when the screen comes to the top: on opening, and when one above it closes. */
  onTop(): void {
    if (!this.root.contains(document.activeElement)) focusFirst(this.root);
  }

  /** Called once, when the screen is ready to have others stacked on it. */
  onOpened(): void {}

  /** Called when another screen opens above this one. */
  onCovered(): void {}

  /** Handles the actions of `BUTTONS`. A screen passes on to this whatever it does not handle itself. */
  onAction(action: string, _isRepeat = false): void {
    if (isHeading(action)) {
      if (moveFocus(this.root, action)) playSound('menu');
    } else if (action === 'confirm') {
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused !== this.root && this.root.contains(focused))
        focused.click();
      else focusFirst(this.root);
    } else if (action === 'back') {
      this.goBack();
    } else if (action === 'fullScreen') {
      void toggleFullScreen().then((done) => done || toast(tOverScreen('shell.noFullScreen')));
    }
  }

  /** Esc, the gamepad's B and, for a stacked screen, the browser's Back button. */
  goBack(): void {
    if (!stage.pop()) leaveTo();
  }

  /** This screen's share of `window.xorgramana.inspect()`. */
  inspect(): Partial<Snapshot> {
    return {};
  }

  whenClosed(cleanUp: () => void): void {
    this.closed.addEventListener('abort', cleanUp);
  }

  // For the stage only.

  mount(): void {
    this.create();
  }

  setVisible(isVisible: boolean): void {
    this.root.classList.toggle('covered', !isVisible);
  }

  dispose(): void {
    this.closing.abort();
    this.root.remove();
  }
}
