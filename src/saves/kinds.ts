import type { RecordKind } from '../platform/records';
import { DAILY_LANGUAGE, DAILY_ROOMS } from './daily';
import { DRAFTS } from './drafts';
import { GAMES } from './games';
import { GROUPS } from './groups';
import { IMPORTED } from './imported';
import { MET } from './met';
import { MADE_ROOMS, MAKE_FORM } from './made';
import { MOTUS_PREFERENCES, MOTUS_PROGRESS } from './motus';
import { MOTUS_ROUNDS } from './motus-rounds';
import { WINS } from './progress';
import { SETTINGS } from './settings';

/** Every kind of stored record. A kind that is not listed here cannot be restored from a backup. */
export const RECORD_KINDS: readonly RecordKind<unknown>[] = [
  SETTINGS,
  WINS,
  MET,
  GAMES,
  IMPORTED,
  GROUPS,
  DRAFTS,
  DAILY_ROOMS,
  DAILY_LANGUAGE,
  MADE_ROOMS,
  MAKE_FORM,
  MOTUS_PREFERENCES,
  MOTUS_PROGRESS,
  MOTUS_ROUNDS,
];
