import { DELTA_X, DELTA_Y } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import { entitiesWith } from '../../maze/load';
import { kindOf } from '../../maze/objects';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { playSound, type SoundName } from '../../platform/sound';
import type { MazeCamera } from './camera';
import { WORD_LETTER_MS, type Cue } from './choreography';
import type { Effects } from './effects';
import type { Shown } from './shown';

type Removed = Extract<MazeEvent, { type: 'removed' }>;

const MOTION_SOUNDS = { step: 'step', push: 'push', teleport: 'teleport' } as const;

/** The sound and the sparks of each event. */
export class Flourishes {
  constructor(
    private readonly world: MazeWorld,
    private readonly shown: Shown,
    private readonly effects: Effects,
    private readonly camera: MazeCamera,
  ) {}

  onBegin({ event, flip, setsOff }: Cue): void {
    const { world, effects } = this;
    switch (event.type) {
      case 'moved':
        if (event.motion in MOTION_SOUNDS)
          playSound(MOTION_SOUNDS[event.motion as keyof typeof MOTION_SOUNDS]);
        if (event.motion === 'slide' && setsOff) playSound('slide');
        if (flip) playSound('flip');
        if (event.motion !== 'teleport') return;
        effects.burst('violet', pointOf(world, event.cell), 7, 0.9);
        return effects.burst('violet', pointOf(world, event.to), 9, 1.1, 150);
      case 'removed':
        return this.onRemoved(event);
      case 'flipped':
        return playSound('flip');
      case 'refused':
        return playSound('refusal');
      case 'wallsToggled':
        return playSound('switch');
      case 'exploded':
        playSound('blast');
        this.camera.shake();
        for (const cell of event.cells)
          effects.fade('flash', pointOf(world, cell), { duration: 380, scale: [1.3, 2.3] });
        return effects.burst('ember', pointOf(world, event.cell), 18, 2.4);
      case 'solved':
        playSound('word');
        return world.words[event.word].cells.forEach((cell, index) => {
          const delay = index * WORD_LETTER_MS;
          effects.fade('shine', pointOf(world, cell), { duration: 700, delay, scale: [1.2, 1] });
          effects.burst('gold', pointOf(world, cell), 5, 1, delay);
        });
      case 'exitOpened':
        playSound('exitOpening');
        for (const exit of entitiesWith(world, world.Exit)) {
          const cell = world.Position.cell[exit];
          if (cell < 0) continue;
          effects.ring(pointOf(world, cell), 3, 600);
          effects.burst('green', pointOf(world, cell), 10, 1.5);
        }
        return;
      case 'activated':
        playSound('swap');
        return effects.ring(pointOf(world, this.shown.glyphs.indexOf(String(event.shield))));
    }
  }

  onFinish({ event, lands }: Cue): void {
    if (!lands || event.type !== 'moved') return;
    playSound('landing');
    this.effects.dust(pointOf(this.world, event.to), {
      x: DELTA_X[event.direction],
      y: DELTA_Y[event.direction],
    });
  }

  private onRemoved({ glyph, cell, cause }: Removed): void {
    const { effects } = this;
    const kind = kindOf(glyph)!;
    const at = pointOf(this.world, cell);
    const frame = this.shown.frameOf(glyph, cell) ?? glyph;
    let sound: SoundName | null = null;
    if (kind.shield) {
      sound = 'death';
      effects.fade(frame, at, { duration: 650, scale: [1.1, 0.4], drift: { x: 0.4, y: 0.7 }, turns: 0.4 });
      effects.burst('ember', at, 12, 1.4);
    } else if (cause === 'collected') {
      sound = kind.mask ? 'mask' : kind.mapPiece ? 'mapPiece' : null;
      effects.fade(frame, at, { duration: 320, scale: [1, 1.25], drift: { x: 0, y: -0.7 } });
      effects.burst('gold', at, 6, 0.8);
    } else if (cause === 'usedUp') {
      sound = 'field';
      effects.fade(frame, at, { duration: 200, scale: [1, 1.2], depth: 0 });
    } else if (cause === 'dissolved') {
      sound = 'field';
      effects.fade(frame, at, { duration: 520, scale: [1, 1.3] });
      effects.burst('gold', at, 8, 1);
    } else if (cause === 'entered') {
      effects.fade(frame, at, { duration: 500, scale: [1, 1.4], depth: 0 });
      effects.burst('green', at, 12, 2);
      effects.burst('gold', at, 14, 3);
    } else {
      effects.fade(frame, at, { duration: 260, scale: [1, 0.5], turns: 0.1, depth: 0 });
    }
    if (sound) playSound(sound);
  }
}
