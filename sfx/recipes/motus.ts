import type { Recipe } from '../synth/render';
import { breath, glide, run, strike } from '../synth/voices';

// In D like the maze. The three clues are the notes of one chord, rising with the news, so any row plays a tune.
export const MOTUS_RECIPES = {
  letterSet: {
    peak: 0.2,
    voices: [
      strike('wood', 'A4', { seconds: 0.06 }),
      strike('stone', 'D4', { seconds: 0.05, gain: 0.6 }),
      breath(2400, 1200, { seconds: 0.025, gain: 0.6 }),
    ],
  },
  letterKnown: {
    peak: 0.15,
    voices: [strike('wood', 'A4', { seconds: 0.05 }), strike('glass', 'A5', { seconds: 0.12, gain: 0.5 })],
  },
  letterLifted: {
    peak: 0.17,
    voices: [
      glide('D5', 'D4', { seconds: 0.08 }),
      breath(700, 1500, { seconds: 0.06, attack: 0.015, gain: 0.6 }),
    ],
  },
  clueRed: {
    peak: 0.26,
    room: 0.2,
    voices: [strike('wood', 'D4', { seconds: 0.2 }), strike('stone', 'D3', { seconds: 0.1, gain: 0.4 })],
  },
  clueBlue: {
    peak: 0.26,
    room: 0.3,
    voices: [strike('glass', 'A4', { seconds: 0.3 }), strike('wood', 'A4', { seconds: 0.1, gain: 0.5 })],
  },
  clueGreen: {
    peak: 0.3,
    room: 0.35,
    voices: [strike('bell', 'F#5', { seconds: 0.36 }), strike('wood', 'F#5', { seconds: 0.08, gain: 0.5 })],
  },
  roundStart: {
    peak: 0.26,
    room: 0.4,
    voices: [
      breath(500, 1400, { seconds: 0.22, attack: 0.08, gain: 0.5 }),
      ...run('bell', ['A4', 'D5'], 0.12, { at: 0.08, seconds: 0.36 }),
    ],
  },
  clockMark: {
    peak: 0.22,
    room: 0.3,
    voices: [strike('wood', 'D6', { seconds: 0.05 }), strike('wood', 'A5', { at: 0.16, seconds: 0.07 })],
  },
  forfeit: {
    peak: 0.32,
    room: 0.4,
    voices: [
      glide('F4', 'E4', { seconds: 0.18, attack: 0.01 }),
      glide('D4', 'G#3', { at: 0.17, seconds: 0.4, attack: 0.01 }),
      strike('stone', 'D3', { at: 0.17, seconds: 0.22, gain: 0.8 }),
    ],
  },
} satisfies Record<string, Recipe>;
