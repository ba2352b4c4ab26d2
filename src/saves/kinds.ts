import type { RecordKind } from '../platform/records';
import { SETTINGS } from './settings';

/** Every kind of stored record. A kind that is not listed here cannot be restored from a backup. */
export const RECORD_KINDS: readonly RecordKind<unknown>[] = [SETTINGS];
