import './loops.css';
import { Play } from 'lucide';
import { keptCanvas } from '../../art/canvas';
import type { Look } from '../../art/maze-art';
import { t } from '../../messages/translate';
import type { Behaviour } from '../../rooms/behaviours';
import { isMotionReduced } from '../../saves/settings';
import { icon } from '../../ui/button';
import { el, setChildren, type Child } from '../../ui/dom';
import { LoopPlayer } from './loop-player';
import { Miniature } from './miniature';
import { LOOP_SIZE, LOOPS } from './scripts';

const TILE_CSS_PIXELS = 38;
/** How much of the border shows. */
const RIM_CELLS = 0.25;
/** Then it rests, so that it neither nags nor drains a battery. */
const ROUNDS = 3;
const LONGEST_FRAME_MS = 100;

export function loopMiniature(look: Look): Miniature {
  return new Miniature(look, Math.round(TILE_CSS_PIXELS * devicePixelRatio));
}

/** A caption writes a letter of the game as `[f]`. */
function withLetters(text: string): Child[] {
  return text.split(/\[(.)\]/).map((part, index) => (index % 2 ? el('b', { translate: 'no' }, part) : part));
}

/** Shows behaviours in turn, each with its caption. It plays while it is in sight, and again when it is pressed. */
export class Loop {
  readonly element: HTMLElement;
  private readonly screen: HTMLElement;
  private readonly caption = el('figcaption');
  private readonly canvas: HTMLCanvasElement;
  private player!: LoopPlayer;
  private turn = 0;
  private lastTurn: number;
  private frame = 0;

  constructor(
    private readonly behaviours: readonly Behaviour[],
    private readonly miniature: Miniature,
    closed: AbortSignal,
  ) {
    this.lastTurn = isMotionReduced() ? 0 : ROUNDS * behaviours.length;
    this.cue();
    const [width, height] = [LOOP_SIZE.width, LOOP_SIZE.height].map((cells) =>
      Math.round((cells + 2 * RIM_CELLS) * miniature.tileSize),
    );
    this.canvas = keptCanvas(width, height, (brush) => this.draw(brush));
    const attributes = {
      type: 'button',
      class: 'loop-screen',
      'aria-label': t('loop.play'),
      onclick: () => this.replay(),
    };
    this.screen = el('button', attributes, this.canvas, icon(Play));
    this.element = el('figure', { class: 'loop' }, this.screen, this.caption);
    const sight = new IntersectionObserver((entries) =>
      entries.at(-1)!.isIntersecting ? this.run() : this.rest(),
    );
    sight.observe(this.element);
    closed.addEventListener('abort', () => {
      sight.disconnect();
      this.rest();
    });
  }

  /** The behaviours that have had their turn, or are having it. */
  get begun(): readonly Behaviour[] {
    return this.behaviours.slice(0, this.turn + 1);
  }

  private replay(): void {
    this.lastTurn = this.turn + this.behaviours.length;
    this.run();
  }

  private cue(): void {
    const behaviour = this.behaviours[this.turn % this.behaviours.length];
    this.player = new LoopPlayer(LOOPS[behaviour]);
    setChildren(
      this.caption,
      el('strong', {}, t(`loop.${behaviour}`)),
      ' ',
      ...withLetters(t(`loop.${behaviour}.text`)),
    );
  }

  private draw(brush: CanvasRenderingContext2D): void {
    const hidden = Math.round((1 - RIM_CELLS) * this.miniature.tileSize);
    brush.setTransform(1, 0, 0, 1, -hidden, -hidden);
    this.player.draw(brush, this.miniature);
  }

  private run(before?: number): void {
    if (this.turn >= this.lastTurn) return this.rest();
    cancelAnimationFrame(this.frame);
    this.screen.classList.toggle('is-playing', true);
    this.frame = requestAnimationFrame((now) => {
      const hasMoved = this.player.advance(Math.min(LONGEST_FRAME_MS, now - (before ?? now)));
      const { isOver } = this.player;
      if (isOver) {
        this.turn++;
        this.cue();
      }
      if (hasMoved || isOver) this.draw(this.canvas.getContext('2d')!);
      this.run(now);
    });
  }

  private rest(): void {
    cancelAnimationFrame(this.frame);
    this.screen.classList.remove('is-playing');
  }
}
