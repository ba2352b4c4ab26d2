import type { Recipe } from '../synth/render';
import { breath, glide, run, strike } from '../synth/voices';

// Everything is in D, major for good news and minor for bad, so sounds that overlap make chords.
// Small speakers play little under 300 Hz, so every low sound has something above that.
// The more often a sound is heard, the shorter, quieter and duller it is.
export const MAZE_RECIPES = {
  step: {
    peak: 0.16,
    voices: [strike('wood', 'E4', { seconds: 0.07 }), breath(1100, 600, { seconds: 0.035, gain: 0.7 })],
  },
  refusal: {
    peak: 0.2,
    voices: [
      strike('stone', 'A3', { seconds: 0.08 }),
      strike('wood', 'E4', { seconds: 0.05, gain: 0.6 }),
      strike('stone', 'A3', { at: 0.065, seconds: 0.08, gain: 0.45 }),
    ],
  },
  push: {
    peak: 0.24,
    voices: [
      strike('wood', 'A3', { seconds: 0.1 }),
      breath(420, 760, { seconds: 0.16, attack: 0.025, gain: 1.1 }),
    ],
  },
  slide: { peak: 0.14, voices: [breath(1000, 480, { seconds: 0.24, attack: 0.04 })] },
  landing: {
    peak: 0.32,
    voices: [
      strike('stone', 'D3', { seconds: 0.15 }),
      strike('stone', 'A4', { seconds: 0.07, gain: 0.8 }),
      glide('A2', 'D2', { seconds: 0.11, gain: 0.6 }),
      breath(1400, 500, { seconds: 0.04, gain: 0.8 }),
    ],
  },
  flip: {
    peak: 0.22,
    voices: [
      ...run('wood', ['A4', 'E5'], 0.055, { seconds: 0.11 }),
      breath(700, 1800, { seconds: 0.1, attack: 0.04, gain: 0.35 }),
    ],
  },
  field: {
    peak: 0.17,
    voices: [
      glide('A4', 'D5', { seconds: 0.15, attack: 0.012, gain: 0.6 }),
      breath(1900, 900, { seconds: 0.16, attack: 0.02 }),
    ],
  },
  mask: { peak: 0.3, room: 0.3, voices: run('bell', ['A5', 'D6'], 0.06, { seconds: 0.36 }) },
  mapPiece: {
    peak: 0.3,
    room: 0.3,
    voices: [
      breath(1300, 2300, { seconds: 0.12, attack: 0.03, gain: 0.6 }),
      ...run('wood', ['D5', 'E5', 'A5'], 0.07, { at: 0.03, seconds: 0.26 }),
    ],
  },
  switch: {
    peak: 0.3,
    room: 0.4,
    voices: [
      strike('stone', 'A4', { seconds: 0.04, gain: 0.6 }),
      strike('stone', 'D4', { at: 0.06, seconds: 0.08 }),
      strike('bell', 'D3', { at: 0.06, seconds: 0.34, gain: 0.7 }),
    ],
  },
  swap: {
    peak: 0.2,
    voices: [
      strike('bell', 'D5', { seconds: 0.12, gain: 0.7 }),
      strike('bell', 'A4', { at: 0.05, seconds: 0.2 }),
    ],
  },
  teleport: {
    peak: 0.27,
    room: 0.5,
    voices: [
      glide('D4', 'D6', { seconds: 0.3, attack: 0.07, gain: 0.6 }),
      ...run('glass', ['D5', 'A5', 'B5', 'E6'], 0.05, { at: 0.04, seconds: 0.22, gain: 0.6 }),
    ],
  },
  blast: {
    peak: 0.5,
    room: 0.4,
    voices: [
      glide('D3', 'D1', { seconds: 0.42, gain: 0.9 }),
      breath(900, 110, { seconds: 0.5, gain: 2.4 }),
      breath(2200, 600, { seconds: 0.12, gain: 0.9 }),
      ...run('stone', ['A4', 'D4', 'E4'], 0.07, { at: 0.15, seconds: 0.06, gain: 0.1 }),
    ],
  },
  death: {
    peak: 0.38,
    room: 0.4,
    voices: [
      strike('stone', 'D3', { seconds: 0.2 }),
      breath(1600, 300, { seconds: 0.2 }),
      ...run('bell', ['A4', 'F4', 'D4'], 0.09, { at: 0.03, seconds: 0.4, gain: 0.7 }),
    ],
  },
  word: {
    peak: 0.36,
    room: 0.4,
    voices: [
      strike('wood', 'D4', { seconds: 0.3, gain: 0.7 }),
      ...run('bell', ['D5', 'F#5', 'A5', 'D6'], 0.075, { seconds: 0.5 }),
    ],
  },
  exitOpening: {
    peak: 0.36,
    room: 0.5,
    voices: [
      breath(160, 420, { seconds: 0.5, attack: 0.12, gain: 1.2 }),
      ...run('bell', ['D4', 'A4', 'E5', 'A5'], 0.1, { at: 0.08, seconds: 0.6 }),
    ],
  },
  win: {
    peak: 0.42,
    room: 0.5,
    voices: [
      ...run('wood', ['D4', 'A4', 'D5', 'E5'], 0.095, { seconds: 0.3 }),
      ...run('bell', ['D4', 'F#5', 'A5', 'D6'], 0.025, { at: 0.42, seconds: 1, gain: 0.7 }),
    ],
  },
  loss: {
    peak: 0.3,
    room: 0.4,
    voices: [
      ...run('wood', ['A4', 'G4', 'F4'], 0.15, { seconds: 0.32 }),
      ...run('bell', ['D4', 'D3'], 0.01, { at: 0.47, seconds: 0.6, gain: 0.6 }),
    ],
  },
  menu: { peak: 0.16, voices: [strike('wood', 'A4', { seconds: 0.09 })] },
  undo: {
    peak: 0.14,
    voices: [
      glide('A4', 'D4', { seconds: 0.1, attack: 0.015 }),
      breath(900, 450, { seconds: 0.08, attack: 0.02, gain: 0.4 }),
    ],
  },
  hint: { peak: 0.22, room: 0.4, voices: run('glass', ['E5', 'B5'], 0.09, { seconds: 0.36 }) },
} satisfies Record<string, Recipe>;
