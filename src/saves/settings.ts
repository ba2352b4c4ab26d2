import * as v from 'valibot';
import { readRecord, updateRecord, watchRecords, type RecordKind } from '../platform/records';
import { Signal } from '../platform/signal';

// Each field has a default, so a new setting needs no migration.
const SettingsSchema = v.object({
  /** The code of the page's language, or '' for the browser's. Any text, since a later build may know more of them. */
  language: v.optional(v.string(), ''),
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
  previewPushes: v.optional(v.boolean(), false),
  bareMap: v.optional(v.boolean(), false),
  touchPad: v.optional(v.boolean(), false),
  replaySpeed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9)), 4),
  /** Key names for the maze actions that the player has rebound. */
  keys: v.optional(v.record(v.string(), v.array(v.pipe(v.string(), v.regex(/^.+$/)))), {}),
  changedAt: v.optional(v.number(), 0),
  /** When each setting was last chosen. Earlier builds drop this, and so can go on sharing the record. */
  chosenAt: v.optional(v.record(v.string(), v.number())),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export type SettingName = Exclude<keyof Settings, 'changedAt' | 'chosenAt'>;

const DEFAULTS = v.parse(SettingsSchema, {});
const NAMES = Object.keys(SettingsSchema.entries).filter(
  (name) => name !== 'changedAt' && name !== 'chosenAt',
) as SettingName[];

export function differingSettings(one: Settings, other: Settings = DEFAULTS): SettingName[] {
  return NAMES.filter((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]));
}

function stamped(names: readonly string[], time: number): Record<string, number> {
  return Object.fromEntries(names.map((name) => [name, time]));
}

/** Where a record has only one time, whatever is not the default counts as chosen then. */
function choiceTimes(stored: Settings): Record<string, number> {
  return stored.chosenAt ?? stamped(differingSettings(stored), stored.changedAt);
}

/** Each setting goes to whichever side chose it last. The keys count as one, since a mixture could clash. */
function mergeSettings(here: Settings, incoming: Settings): Settings {
  const [hereAt, incomingAt] = [choiceTimes(here), choiceTimes(incoming)];
  const taken = NAMES.filter((name) => (incomingAt[name] ?? -1) > (hereAt[name] ?? -1));
  if (taken.length === 0) return here;
  return {
    ...here,
    ...Object.fromEntries(taken.map((name) => [name, incoming[name]])),
    changedAt: Math.max(here.changedAt, incoming.changedAt),
    chosenAt: { ...hereAt, ...Object.fromEntries(taken.map((name) => [name, incomingAt[name]])) },
  };
}

export const SETTINGS: RecordKind<Settings> = {
  name: 'settings',
  version: 1,
  schema: SettingsSchema,
  merge: mergeSettings,
};

export const settingsChanged = new Signal();
let current: Settings | null = null;

export function settings(): Readonly<Settings> {
  return (current ??= readRecord(SETTINGS) ?? DEFAULTS);
}

export function changeSettings(change: Partial<Settings>): void {
  const changedAt = Date.now();
  current = updateRecord(SETTINGS, '', (stored) => ({
    ...(stored ?? DEFAULTS),
    ...change,
    changedAt,
    chosenAt: { ...choiceTimes(stored ?? DEFAULTS), ...stamped(Object.keys(change), changedAt) },
  }));
  settingsChanged.emit();
}

/** For when a backup or another tab has changed them. */
export function reloadSettings(): void {
  current = null;
  settingsChanged.emit();
}

watchRecords(SETTINGS, reloadSettings);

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
