import * as v from 'valibot';
import { readRecord, updateRecord, type RecordKind } from '../platform/records';
import { Signal } from '../platform/signal';

// Each field has a default, so a new setting needs no migration.
const SettingsSchema = v.object({
  threshold: v.optional(v.picklist([1, 2, 3]), 3),
  viewSize: v.optional(v.picklist(['classic', 'close', 'standard', 'wide']), 'standard'),
  speed: v.optional(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  arrows: v.optional(v.boolean(), true),
  xorLetters: v.optional(v.boolean(), false),
  volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.8),
  muted: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(['system', 'reduced', 'full']), 'system'),
  highContrast: v.optional(v.boolean(), false),
  warnWhenLost: v.optional(v.boolean(), true),
  touchPad: v.optional(v.boolean(), false),
  replaySpeed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9)), 4),
  /** Key names for the maze actions that the player has rebound. */
  keys: v.optional(v.record(v.string(), v.array(v.pipe(v.string(), v.regex(/^.+$/)))), {}),
  changedAt: v.optional(v.number(), 0),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS: RecordKind<Settings> = {
  name: 'settings',
  version: 1,
  schema: SettingsSchema,
  merge: (here, incoming) => (incoming.changedAt > here.changedAt ? incoming : here),
};

const DEFAULTS = v.parse(SettingsSchema, {});

export const settingsChanged = new Signal();
let current: Settings | null = null;

export function settings(): Readonly<Settings> {
  return (current ??= readRecord(SETTINGS) ?? DEFAULTS);
}

export function changeSettings(change: Partial<Settings>): void {
  current = updateRecord(SETTINGS, '', (stored) => ({
    ...(stored ?? DEFAULTS),
    ...change,
    changedAt: Date.now(),
  }));
  settingsChanged.emit();
}

/** For when a backup or another tab has changed them. */
export function reloadSettings(): void {
  current = null;
  settingsChanged.emit();
}

let systemReducesMotion: boolean | undefined;

/** Asking a media query costs too much to do in every frame. */
function watchSystemMotion(): boolean {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  query.addEventListener('change', ({ matches }) => {
    systemReducesMotion = matches;
    settingsChanged.emit();
  });
  return query.matches;
}

export function isMotionReduced(): boolean {
  const { motion } = settings();
  if (motion !== 'system') return motion === 'reduced';
  return (systemReducesMotion ??= watchSystemMotion());
}
